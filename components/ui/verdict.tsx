import type { ReactNode } from "react";
import { RemoteText } from "./remote-text";
import { Section } from "./section";
import { TONES, type Tone } from "./tone";

interface VerdictProps {
  headline: string;
  /** `toneOf(result)` for an inspection. */
  tone: Tone;
  /** Short facts under the sentence, each in an element of its own: the target, the time, marks. */
  children?: ReactNode;
}

/** A headline sets plain names in backticks, which stay in its text but are not drawn. */
const QUOTED_NAME = /`([\w ./:#"-]{1,64})`/;

/** A headline or a summary of changes, with its quoted names in monospace. */
export function Sentence({ children }: { children: string }): ReactNode {
  return children.split(QUOTED_NAME).map((part, index) =>
    index % 2 === 0 ? (
      <RemoteText key={index}>{part}</RemoteText>
    ) : (
      <code key={index} className="font-mono text-[0.95em]">
        <span hidden>`</span>
        {part}
        <span hidden>`</span>
      </code>
    ),
  );
}

/** The one sentence that answers the visitor's question. */
export function Verdict({ headline, tone, children }: VerdictProps): ReactNode {
  const { icon: Icon, text, soft } = TONES[tone];
  return (
    <section aria-label="Verdict" className="card flex gap-3.5 p-4 sm:p-5">
      <span className={`grid size-8 shrink-0 place-items-center rounded-full ${text} ${soft}`}>
        <Icon aria-hidden className="size-4.5" />
      </span>
      <div className="grid min-w-0 grow gap-2">
        <h2 className="text-pretty pt-0.5 font-semibold text-base leading-snug tracking-tight sm:text-lg">
          <Sentence>{headline}</Sentence>
        </h2>
        {children && (
          <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5 text-[13px] text-muted empty:hidden">
            {children}
          </div>
        )}
      </div>
    </section>
  );
}

export function Limitations({ limitations }: { limitations: readonly string[] }): ReactNode {
  if (limitations.length === 0) return null;
  return (
    <Section title="What this does not show">
      <ul className="grid list-disc gap-1 pl-4 text-[13px] text-muted">
        {limitations.map((limitation) => (
          <li key={limitation}>
            <RemoteText>{limitation}</RemoteText>
          </li>
        ))}
      </ul>
    </Section>
  );
}
