"use client";

import { unstable_rethrow } from "next/navigation";
import { type ReactNode, type SubmitEvent, useActionState, useState, useTransition } from "react";
import { ProblemNotice } from "./notice";
import { NO_ANSWER } from "./send-form";

/** A server action that answers with what to show under its form: a problem, a confirmation or nothing. */
export type FormAction = (previous: ReactNode, form: FormData) => Promise<ReactNode>;

interface ActionFormProps {
  action: FormAction;
  /** Sent along as hidden fields. */
  values?: Record<string, string>;
  className?: string;
  children: ReactNode;
}

/** A form that works without JavaScript. With it, the fields stay as typed, even if the connection is lost. */
export function ActionForm({ action, values = {}, className = "", children }: ActionFormProps): ReactNode {
  const [posted, post] = useActionState(action, null);
  const [answer, setAnswer] = useState<ReactNode>(posted);
  const [busy, startTransition] = useTransition();
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const form = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(async () => {
      try {
        setAnswer(await action(null, form));
      } catch (error) {
        unstable_rethrow(error);
        setAnswer(<ProblemNotice problem={NO_ANSWER} />);
      }
    });
  }
  return (
    <form action={post} onSubmit={submit} aria-busy={busy} className={`group grid gap-3.5 ${className}`}>
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      <div aria-live="polite" className="grid gap-3 empty:hidden">
        {answer}
      </div>
    </form>
  );
}
