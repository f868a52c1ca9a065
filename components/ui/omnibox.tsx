"use client";

import { Search } from "lucide-react";
import { unstable_rethrow } from "next/navigation";
import {
  type KeyboardEvent,
  type ReactNode,
  type SubmitEvent,
  useActionState,
  useRef,
  useState,
  useTransition,
} from "react";
import { listPastedServers } from "@/components/clients/pasted-servers";
import { VERBATIM } from "./fields";
import type { CheckAction } from "./outcome";
import { NO_ANSWER, sizeProblem } from "./send-form";

export interface OmniboxState {
  /** Kept, with the reason, when no tab takes it. */
  typed?: string;
  error?: string;
}

interface OmniboxProps {
  action(previous: OmniboxState, form: FormData): Promise<OmniboxState>;
  /** Checks a remote server of a pasted configuration. */
  checkServer: CheckAction;
  /** The tabs. A pasted configuration's servers take their place. */
  children: ReactNode;
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** A text area, because a one-line input drops the line breaks between pasted tokens. */
export function Omnibox({ action, checkServer, children }: OmniboxProps): ReactNode {
  const [posted, post] = useActionState(action, {}, "/agents");
  const [error, setError] = useState(posted.error);
  const [servers, setServers] = useState<ReactNode>(null);
  const [busy, startTransition] = useTransition();
  const box = useRef<HTMLTextAreaElement>(null);

  async function open(form: FormData): Promise<string | undefined> {
    let problem = sizeProblem(form);
    try {
      if (!problem) return (await action({}, form)).error;
    } catch (failure) {
      unstable_rethrow(failure);
    }
    problem ??= NO_ANSWER;
    return `${problem.title}. ${problem.detail}`;
  }
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    startTransition(async () => {
      const listed = await listPastedServers(fields.getAll("anything"), checkServer);
      setServers(listed && <div key={Date.now()}>{listed}</div>);
      const refusal = listed ? undefined : await open(fields);
      setError(refusal);
      // The tab holds the input now.
      if (!listed && !refusal && box.current) box.current.value = "";
    });
  }
  function backToTabs(): void {
    setServers(null);
    box.current?.focus();
  }
  return (
    <>
      <form action={post} onSubmit={submit} aria-busy={busy} className="grid gap-2">
        <div className="flex items-start gap-2.5 rounded-lg border border-edge bg-surface py-1.5 pr-1.5 pl-3.5 outline-accent -outline-offset-1 has-[textarea:focus]:outline-2">
          <Search aria-hidden className="mt-2 size-4 text-muted" />
          <textarea
            ref={box}
            onInput={() => setServers(null)}
            name="anything"
            rows={1}
            required
            aria-label="Anything to inspect"
            aria-describedby={error && "anything-error"}
            placeholder="URL, DID, token or JSON"
            defaultValue={posted.typed}
            onKeyDown={submitOnEnter}
            className="field-sizing-content max-h-32 w-0 grow resize-none py-1.5 font-mono text-[13px] leading-5 outline-none placeholder:font-sans placeholder:text-muted placeholder:text-sm"
            {...VERBATIM}
          />
          <button type="submit" className={`button min-h-8 ${busy ? "opacity-60" : ""}`}>
            Inspect
          </button>
        </div>
        {error && (
          <p id="anything-error" role="alert" className="text-[13px] text-fail">
            {error}
          </p>
        )}
        <p aria-live="polite" className={busy ? "text-[13px] text-muted" : "sr-only"}>
          {busy && "Finding out what this is…"}
        </p>
      </form>
      {servers && (
        <div className="grid min-w-0 gap-3">
          <button type="button" className="link w-fit text-[13px]" onClick={backToTabs}>
            Back to the tabs
          </button>
          {servers}
        </div>
      )}
      <div hidden={Boolean(servers)} className="flex flex-col gap-4">
        {children}
      </div>
    </>
  );
}
