import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { clip, numeral } from "@/lib/core/wording";
import { fitting, SHARES } from "./budget";
import { Omitted } from "./omitted";
import { RemoteText } from "./remote-text";
import { Fact } from "./section";
import { type Look, TONES } from "./tone";

/** A state as icon, word and colour: `<Mark {...CHECK_LOOKS[check.status]} />`. */
export function Mark({ tone, word, icon }: Look & { icon?: LucideIcon }): ReactNode {
  const { text, soft } = TONES[tone];
  const Icon = icon ?? TONES[tone].icon;
  return (
    <span
      className={`inline-flex h-5 w-fit shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-medium font-sans text-xs ${text} ${soft}`}
    >
      <Icon aria-hidden className="size-3" />
      {word}
    </span>
  );
}

/** A short value that carries no judgement, such as a scope or a version. */
export function Tag({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-block max-w-full rounded border bg-sunken px-1.5 py-px font-mono text-xs">
      {children}
    </span>
  );
}

const MAX_TAGS = 50;
const MAX_TAG_LENGTH = 300;

/** A remote party's short values, each as a tag. */
export function Tags({ values }: { values: readonly string[] }): ReactNode {
  const shown = fitting(
    values.slice(0, MAX_TAGS).map((value) => clip(value, MAX_TAG_LENGTH)),
    SHARES.nested,
  );
  return (
    <span className="flex flex-wrap items-baseline gap-1">
      {shown.map((value, index) => (
        <Tag key={index}>
          <RemoteText>{value}</RemoteText>
        </Tag>
      ))}
      {values.length > shown.length && <Omitted what={`${numeral(values.length - shown.length)} more`} />}
    </span>
  );
}

/** A `Fact` of tags. Shows nothing when there are none. */
export function TagsFact({ label, values }: { label: string; values: readonly string[] }): ReactNode {
  return <Fact label={label}>{values.length > 0 && <Tags values={values} />}</Fact>;
}
