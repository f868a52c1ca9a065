"use client";

import { LoaderCircle } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { CheckedForm } from "./checked-form";
import { ProblemNotice } from "./notice";
import { CHECK_FORM_ID, type CheckAction, type FormState } from "./outcome";
import { sendForm } from "./send-form";

interface CheckFormProps {
  /** A server action that ends in `respond`. Pass it down from a server component. */
  action: CheckAction;
  state: FormState;
  /** The fields and buttons. */
  children: ReactNode;
  /** Stands between the form and its result: the `Examples`. */
  aside?: ReactNode;
  /** What shows until something is submitted: the last stored result, an example or an introduction. */
  initial?: ReactNode;
}

function fillFields(form: HTMLFormElement, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** On a small screen, or under a long form, the answer would otherwise arrive unseen. */
function bringIntoView(element: HTMLElement | null): void {
  if (element && element.getBoundingClientRect().top > window.innerHeight - 80) element.scrollIntoView();
}

/**
 * Without JavaScript the browser posts the form, and the page comes back with `state.view`. With it, the same
 * action streams its stages, and the fields stay as they were typed.
 */
export function CheckForm({ action, state, children, aside, initial }: CheckFormProps): ReactNode {
  const [shown, setShown] = useState<{ run: number; view: ReactNode; sent?: FormData }>();
  const [stage, setStage] = useState<string | null>(null);
  const lastRun = useRef(0);
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (state.submitAtOnce && lastRun.current === 0) element.current?.requestSubmit();
  }, [state.submitAtOnce]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const run = ++lastRun.current;
    const progress = (text: string): void => {
      if (run === lastRun.current) setStage(text);
    };
    progress("Starting");
    const sent = new FormData(form, event.nativeEvent.submitter);
    const answer = await sendForm(action, sent, progress);
    if (run !== lastRun.current) return;
    setStage(null);
    if ("problem" in answer) return setShown({ run, view: <ProblemNotice problem={answer.problem} /> });
    setShown({ run, view: answer.outcome.view, sent });
    fillFields(form, answer.outcome.fill ?? {});
    window.history.replaceState(null, "", window.location.pathname + answer.address);
  }

  const busy = stage !== null;
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <form
        id={CHECK_FORM_ID}
        ref={element}
        action={action as (form: FormData) => void}
        onSubmit={submit}
        aria-busy={busy}
        className="card group flex flex-col gap-3.5 p-4 sm:p-5"
      >
        {state.tab && <input type="hidden" name="tab" value={state.tab} />}
        {children}
      </form>
      {aside}
      <p role="status" className={busy ? "card flex items-center gap-2.5 px-4 py-3" : "sr-only"}>
        {busy && <LoaderCircle aria-hidden className="size-4 text-accent motion-safe:animate-spin" />}
        {busy ? <bdi>{stage}…</bdi> : shown && "Finished. The answer follows."}
      </p>
      <div
        key={shown?.run}
        ref={shown && bringIntoView}
        inert={busy}
        className={`mt-3 min-w-0 scroll-mt-48 ${busy ? "opacity-40" : ""}`}
      >
        <CheckedForm value={shown?.sent ?? null}>{shown ? shown.view : (state.view ?? initial)}</CheckedForm>
      </div>
    </div>
  );
}
