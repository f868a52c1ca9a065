"use client";

import { unstable_rethrow } from "next/navigation";
import { type ReactNode, type SubmitEvent, useActionState, useState, useTransition } from "react";
import { Snippet } from "./copyable";
import { GoTo } from "./go-to";
import { Notice, ProblemNotice, type ShownProblem } from "./notice";
import { Disclosure } from "./section";
import { NO_ANSWER } from "./send-form";

/** What to show under a form. It is plain data, since without JavaScript it travels as JSON. */
export interface FormAnswer {
  problem?: ShownProblem;
  confirmation?: string;
  /** Something to copy, shown with the confirmation. */
  snippet?: { label: string; text: string };
  /** Another site to go on to, without JavaScript. */
  goTo?: string;
}

export type FormAction = (previous: FormAnswer, form: FormData) => Promise<FormAnswer>;

interface ActionFormProps {
  action: FormAction;
  /** Sent along as hidden fields. */
  values?: Record<string, string>;
  /** Folds the form away under this title. */
  title?: string;
  className?: string;
  children: ReactNode;
}

/** A form that works without JavaScript. With it, the fields stay as typed, even if the connection is lost. */
export function ActionForm({
  action,
  values = {},
  title,
  className = "",
  children,
}: ActionFormProps): ReactNode {
  const [posted, post] = useActionState(action, {});
  const [answer, setAnswer] = useState(posted);
  const [busy, startTransition] = useTransition();
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (busy) return;
    const fields = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(async () => {
      try {
        setAnswer(await action({}, fields));
      } catch (error) {
        unstable_rethrow(error);
        setAnswer({ problem: NO_ANSWER });
      }
    });
  }
  const { problem, confirmation, snippet, goTo } = answer;
  const form = (
    <form action={post} onSubmit={submit} aria-busy={busy} className={`group grid gap-3.5 ${className}`}>
      {Object.entries(values).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      <div aria-live="polite" className="grid gap-3 empty:hidden">
        {problem && <ProblemNotice problem={problem} />}
        {goTo && <GoTo url={goTo} />}
        {confirmation && (
          <Notice tone="pass" title={confirmation}>
            {snippet && <Snippet {...snippet} />}
          </Notice>
        )}
      </div>
    </form>
  );
  if (!title) return form;
  return (
    <Disclosure title={title} open={Boolean(posted.problem ?? posted.confirmation)}>
      {form}
    </Disclosure>
  );
}
