"use client";

import { PencilLine } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { listPastedServers } from "@/components/clients/pasted-servers";
import { Answer, useAnswer, VERDICT } from "./answer";
import { type FieldValues, fillFields, readFields, sameValues } from "./form-values";
import { Notice } from "./notice";
import { CHECK_FORM_ID, type CheckAction, type FormState } from "./outcome";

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
  /** Set when `initial` is a result. */
  opensOnAnswer?: boolean;
  /** The fields in which a client's configuration is read by the browser, and never sent. */
  configFields?: readonly string[];
}

/** Puts each answer's address in the history, and loads the page anew when Back or Forward leads to another. */
function useAddress(): (search: string) => void {
  const current = useRef("");
  useEffect(() => {
    current.current = window.location.search;
    const follow = (): void => {
      if (window.location.search !== current.current) window.location.reload();
    };
    window.addEventListener("popstate", follow);
    return () => window.removeEventListener("popstate", follow);
  }, []);
  return (search) => {
    const method = search === window.location.search ? "replaceState" : "pushState";
    window.history[method](null, "", window.location.pathname + search);
    current.current = window.location.search;
  };
}

function Outdated({ onShow }: { onShow?(): void }): ReactNode {
  return (
    <div role="status" className="mt-3">
      <Notice tone="neutral" icon={PencilLine} title="The form has changed since the last answer">
        <p className="text-[13px] text-muted">
          {onShow
            ? "Submit it for an answer about what it holds now. "
            : "What follows is about the earlier input."}
          {onShow && (
            <button type="button" className="link" onClick={onShow}>
              Show the earlier answer
            </button>
          )}
        </p>
      </Notice>
    </div>
  );
}

/**
 * Without JavaScript the browser posts the form, and the page comes back with `state.view`. With it, the same
 * action streams its stages, the fields stay as they were typed, and editing one hides the verdict.
 */
export function CheckForm(props: CheckFormProps): ReactNode {
  const { action, state, children, aside, initial, opensOnAnswer, configFields = [] } = props;
  const { shown, stage, show, run } = useAnswer();
  const setAddress = useAddress();
  const element = useRef<HTMLFormElement>(null);
  const answered = useRef<FieldValues>(null);
  const [outdated, setOutdated] = useState<"hidden" | "shown" | null>(null);

  function compare(): void {
    const form = element.current;
    if (!form) return;
    // An error stays in view while its cause is being fixed.
    const hasVerdict = Boolean(form.parentElement?.querySelector(`${VERDICT}, [aria-label=Servers]`));
    const isEdited = !sameValues(readFields(form), answered.current ?? readFields(form, "served"));
    setOutdated((before) => (hasVerdict && isEdited ? (before ?? "hidden") : null));
  }
  // A field may be edited before its answer arrives.
  useEffect(compare, [shown]);
  useEffect(() => {
    if (state.submitAtOnce && !answered.current) element.current?.requestSubmit();
  }, [state.submitAtOnce]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    answered.current ??= readFields(form, "served");
    const asked = readFields(form);
    const sent = new FormData(form, event.nativeEvent.submitter);
    const servers = await listPastedServers(
      configFields.flatMap((name) => sent.getAll(name)),
      action,
    );
    if (servers) show(servers);
    const answer = servers ? null : await run(action, sent);
    if (!servers && !answer) return;
    const isUntouched = sameValues(readFields(form), asked);
    if (isUntouched) fillFields(form, answer?.outcome.fill ?? {});
    answered.current = isUntouched ? readFields(form) : asked;
    setOutdated(null);
    setAddress(answer?.address ?? (state.tab ? `?tab=${state.tab}` : ""));
  }

  return (
    <div className="flex min-w-0 flex-col gap-3">
      <form
        id={CHECK_FORM_ID}
        ref={element}
        action={action as (form: FormData) => void}
        onSubmit={submit}
        onInput={compare}
        aria-busy={stage !== null}
        className="card group flex flex-col gap-3.5 p-4 sm:p-5"
      >
        {state.tab && <input type="hidden" name="tab" value={state.tab} />}
        {children}
      </form>
      {aside}
      {outdated && stage === null && (
        <Outdated onShow={outdated === "hidden" ? () => setOutdated("shown") : undefined} />
      )}
      <Answer
        shown={shown}
        stage={stage}
        hidden={outdated === "hidden"}
        isServed={opensOnAnswer || Boolean(state.view)}
      >
        {shown ? shown.view : (state.view ?? initial)}
      </Answer>
    </div>
  );
}
