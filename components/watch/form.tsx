"use client";

import { type ReactNode, useActionState } from "react";
import { Snippet } from "@/components/ui/copyable";
import { Checkbox, Select, Submit, TextField } from "@/components/ui/fields";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import type { ProblemDetails } from "@/lib/core/problem";
import type { InputOf, OutputOf } from "@/lib/operations";
import { describeInterval, offeredIntervals } from "./interval";

export interface WatchFormState {
  fields: InputOf<"createWatch">;
  created?: OutputOf<"createWatch">;
  problem?: ProblemDetails;
}

export type WatchedTarget = Pick<WatchFormState["fields"], "kind" | "target" | "baselineObservationId">;

interface WatchFormProps extends WatchedTarget {
  action(previous: WatchFormState, form: FormData): Promise<WatchFormState>;
  minSeconds: number;
}

/** The form that held the focus is gone. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Created({
  url,
  webhookSecret,
  changesUrl,
  signed,
}: OutputOf<"createWatch"> & { signed: boolean }): ReactNode {
  return (
    <div role="status" ref={takeFocus} tabIndex={-1} className="card grid gap-4 p-4 outline-none">
      <Notice tone="pass" title="The watch is running">
        <p className="text-[13px]">Save what follows: it is shown only once.</p>
      </Notice>
      {changesUrl && (
        <Notice tone="warn" title="It has already changed since the result on this page">
          <a href={changesUrl} className="link w-fit text-[13px]">
            See what changed
          </a>
        </Notice>
      )}
      <Snippet label="Private link: shows its deliveries and stops it" text={url} />
      {signed && <Snippet label="Webhook secret: verifies its deliveries" text={webhookSecret} />}
      <a href={url} className="link w-fit text-[13px]">
        Open the watch
      </a>
    </div>
  );
}

export function WatchForm({ action, minSeconds, ...watched }: WatchFormProps): ReactNode {
  const initial = { fields: { ...watched, intervalSeconds: Math.max(3600, minSeconds) } };
  // Without JavaScript the form posts to that page, which shows it again with the answer.
  const [{ fields, created, problem }, submit, busy] = useActionState(action, initial, "/watches/new");
  if (created)
    return <Created {...created} signed={Boolean(fields.webhookUrl) && fields.format !== "slack"} />;
  return (
    // React resets a form after its action. The key makes the fields start from what was submitted.
    <form
      key={JSON.stringify(fields)}
      action={submit}
      aria-busy={busy}
      className="card group grid gap-3.5 p-4"
    >
      <input type="hidden" name="kind" value={fields.kind} />
      <input type="hidden" name="target" value={fields.target} />
      <input type="hidden" name="baselineObservationId" value={fields.baselineObservationId ?? ""} />
      <div className="grid gap-3.5 sm:grid-cols-[minmax(0,1fr)_12rem]">
        <TextField
          name="webhookUrl"
          label="Webhook URL (optional)"
          placeholder="https://example.com/hooks/agentprint"
          hint="It gets a first message now, which it must accept. Without one, changes are listed at the watch's private link."
          defaultValue={fields.webhookUrl}
        />
        <Select name="intervalSeconds" label="How often" defaultValue={fields.intervalSeconds}>
          {offeredIntervals(minSeconds).map((seconds) => (
            <option key={seconds} value={seconds}>
              {describeInterval(seconds)}
            </option>
          ))}
        </Select>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Checkbox
          name="slack"
          label="Send Slack's message format"
          defaultChecked={fields.format === "slack"}
        />
        <Submit secondary disabled={busy}>
          {busy ? "Checking it now…" : "Start watching"}
        </Submit>
      </div>
      {problem && <ProblemNotice problem={problem} />}
    </form>
  );
}
