"use client";

import { unstable_rethrow } from "next/navigation";
import { type ReactNode, type SubmitEvent, useActionState, useState, useTransition } from "react";
import { Checkbox, Submit, TextField } from "@/components/ui/fields";
import { ProblemNotice, type ShownProblem } from "@/components/ui/notice";
import { NO_ANSWER } from "@/components/ui/send-form";
import type { OutputOf } from "@/lib/operations";
import type { SubjectKind } from "@/lib/subjects";
import { CreatedWatch } from "./created";
import { IntervalField, KeptHeaderFields, KeptUrlField } from "./fields";

/** Opens a workspace in this browser. A form that is posted there goes on to /watches/new. */
const START_WORKSPACE = "/servers/start";

export interface WatchedTarget {
  kind: SubjectKind;
  /** Empty when the address holds a credential, which the visitor must give again. */
  target: string;
  baselineObservationId?: string;
  /** Of the result on screen, where that is complete. */
  shownSurfaceHash?: string;
  /** The name of the address's field in the check form. */
  parameter: string;
  /** `unkept` is a private result that is not in the workspace yet. */
  scope: "common" | "private" | "unkept" | "selfReported";
  asksForHeader: boolean;
}

export interface WatchFormState {
  watched: WatchedTarget;
  typed?: { intervalSeconds?: number; webhookUrl: string; slack: boolean };
  created?: OutputOf<"createWatch">;
  problem?: ShownProblem;
}

interface WatchFormProps {
  watched: WatchedTarget;
  action(previous: WatchFormState, form: FormData): Promise<WatchFormState>;
  takeNewKey(): Promise<string | null>;
  minSeconds: number;
}

export function WatchForm({ action, takeNewKey, minSeconds, ...initial }: WatchFormProps): ReactNode {
  // Without JavaScript the form is posted, and a page shows it again with the answer.
  const [posted, post] = useActionState<WatchFormState, FormData>(action, initial, START_WORKSPACE);
  const [state, setState] = useState(posted);
  const [busy, startTransition] = useTransition();
  const { watched, typed, created, problem } = state;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    // A disabled button would lose the focus.
    if (busy) return;
    const form = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(async () => {
      try {
        // The cookie comes before the slow part, so the watch has an owner even if this page is reloaded.
        await fetch(START_WORKSPACE, { method: "POST" });
        setState(await action({ watched }, form));
      } catch (error) {
        unstable_rethrow(error);
        setState({ watched, problem: NO_ANSWER });
      }
    });
  }

  if (created)
    return (
      <CreatedWatch
        watch={created}
        signed={Boolean(typed?.webhookUrl) && !typed?.slack}
        takeNewKey={takeNewKey}
      />
    );
  return (
    <form action={post} onSubmit={submit} aria-busy={busy} className="card group grid gap-3.5 p-4">
      {watched.target === "" && <KeptUrlField parameter={watched.parameter} />}
      {watched.asksForHeader && <KeptHeaderFields />}
      <div
        className={`grid gap-3.5 ${watched.scope === "selfReported" ? "" : "sm:grid-cols-[minmax(0,1fr)_12rem]"}`}
      >
        <TextField
          name="webhookUrl"
          label="Webhook URL (optional)"
          placeholder="https://example.com/hooks/agentprint"
          hint="It gets a first message now, which it must accept. Without one, changes are listed under My servers."
          defaultValue={typed?.webhookUrl}
        />
        {watched.scope !== "selfReported" && (
          <IntervalField
            seconds={typed?.intervalSeconds ?? Math.max(3600, minSeconds)}
            minSeconds={minSeconds}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Checkbox name="slack" label="Send Slack's message format" defaultChecked={typed?.slack} />
        <div className="flex flex-wrap gap-2">
          <Submit secondary aria-disabled={busy}>
            {busy ? "Checking it now…" : "Start watching"}
          </Submit>
          {watched.scope === "unkept" && (
            <Submit secondary value="history" aria-disabled={busy}>
              Keep the history only
            </Submit>
          )}
        </div>
      </div>
      {problem && <ProblemNotice problem={problem} />}
    </form>
  );
}
