"use client";

import { LoaderCircle } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { CheckedForm } from "./checked-form";
import { ProblemNotice } from "./notice";
import type { CheckAction } from "./outcome";
import { type Answered, sendForm } from "./send-form";

interface Shown {
  run: number;
  view: ReactNode;
  /** The fields that it answers. */
  sent?: FormData;
}

interface AnswerState {
  shown: Shown | undefined;
  /** What the running check is doing. */
  stage: string | null;
  /** Shows something that needed no request. */
  show(view: ReactNode): void;
  /** Resolves to null when no answer came, or when a later run took its place. */
  run(action: CheckAction, form: FormData): Promise<Answered | null>;
}

export const VERDICT = "[aria-label=Verdict]";

export function useAnswer(): AnswerState {
  const [shown, setShown] = useState<Shown>();
  const [stage, setStage] = useState<string | null>(null);
  const lastRun = useRef(0);
  function show(view: ReactNode, sent?: FormData): void {
    setStage(null);
    setShown({ run: ++lastRun.current, view, sent });
  }
  async function run(action: CheckAction, form: FormData): Promise<Answered | null> {
    const own = ++lastRun.current;
    setStage("Starting");
    const answer = await sendForm(action, form, (text) => own === lastRun.current && setStage(text));
    if (own !== lastRun.current) return null;
    if ("problem" in answer) {
      show(<ProblemNotice problem={answer.problem} />);
      return null;
    }
    show(answer.outcome.view, form);
    return answer;
  }
  return { shown, stage, show, run };
}

/** Scrolls until the verdict, the error or else the start of an answer is in view. */
function bringIntoView(answer: HTMLElement): void {
  const lead = answer.querySelector(`${VERDICT}, [role=alert]`);
  const { top, bottom } = (lead ?? answer).getBoundingClientRect();
  if (top >= 0 && (lead ? bottom : top + 160) <= window.innerHeight) return;
  answer.scrollIntoView();
  lead?.scrollIntoView({ block: "nearest" });
}

interface AnswerProps extends Pick<AnswerState, "shown" | "stage"> {
  hidden?: boolean;
  /** The page was served with an answer. `autofocus` scrolls to it at once, and without JavaScript. */
  isServed?: boolean;
  children: ReactNode;
}

/** The stage of a running check, and then its answer, which is brought into view. */
export function Answer({ shown, stage, hidden, isServed, children }: AnswerProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const answer = element.current;
    if (!answer || !shown) return;
    bringIntoView(answer);
    // Focus is lost when the button that was pressed was part of the previous answer.
    if (document.activeElement === document.body) answer.focus({ preventScroll: true });
  }, [shown]);

  const busy = stage !== null;
  return (
    <>
      <p role="status" className={busy ? "card flex items-center gap-2.5 px-4 py-3" : "sr-only"}>
        {busy && <LoaderCircle aria-hidden className="size-4 text-accent motion-safe:animate-spin" />}
        {busy ? <bdi>{stage}…</bdi> : shown && "Finished. The answer follows."}
      </p>
      <div
        key={shown?.run}
        ref={element}
        tabIndex={-1}
        hidden={hidden}
        inert={busy}
        className={`relative mt-3 min-w-0 scroll-mt-[20dvh] outline-none ${busy ? "opacity-40" : ""}`}
      >
        {isServed && !shown && (
          // biome-ignore lint/a11y/noAutofocus: the visitor asked for this answer. The box is as tall as a verdict.
          <span autoFocus tabIndex={-1} className="pointer-events-none absolute h-56 w-px outline-none" />
        )}
        <CheckedForm value={shown?.sent ?? null}>{children}</CheckedForm>
      </div>
    </>
  );
}
