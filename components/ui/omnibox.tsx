"use client";

import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useActionState } from "react";
import { VERBATIM } from "./fields";

export interface OmniboxState {
  /** Kept, with the reason, when no tab takes it. */
  typed?: string;
  error?: string;
}

interface OmniboxProps {
  action(previous: OmniboxState, form: FormData): Promise<OmniboxState>;
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** A text area, because a one-line input drops the line breaks between pasted tokens. */
export function Omnibox({ action }: OmniboxProps): ReactNode {
  const [state, open, busy] = useActionState(action, {}, "/agents");
  return (
    <form action={open} aria-busy={busy} className="grid gap-2">
      <div className="flex items-start gap-2.5 rounded-lg border border-edge bg-surface py-1.5 pr-1.5 pl-3.5 outline-accent -outline-offset-1 has-[textarea:focus]:outline-2">
        <Search aria-hidden className="mt-2 size-4 text-muted" />
        <textarea
          name="anything"
          rows={1}
          required
          aria-label="Anything to inspect"
          aria-describedby={state.error && "anything-error"}
          placeholder="URL, DID, token or JSON"
          defaultValue={state.typed}
          onKeyDown={submitOnEnter}
          className="field-sizing-content max-h-32 w-0 grow resize-none py-1.5 font-mono text-[13px] leading-5 outline-none placeholder:font-sans placeholder:text-muted placeholder:text-sm"
          {...VERBATIM}
        />
        <button type="submit" className={`button h-8 ${busy ? "opacity-60" : ""}`}>
          Inspect
        </button>
      </div>
      {state.error && (
        <p id="anything-error" role="alert" className="text-[13px] text-fail">
          {state.error}
        </p>
      )}
    </form>
  );
}
