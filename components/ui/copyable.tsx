import type { ReactNode } from "react";
import { clip } from "@/lib/core/wording";
import { CopyButton } from "./copy-button";
import { RemoteText } from "./remote-text";

/** A hash or identifier, shown whole. `label` names it for the copy button: "the inventory hash". */
export function Hash({ value, label }: { value: string; label: string }): ReactNode {
  return (
    <span className="inline-flex max-w-full items-center gap-1">
      <code className="min-w-0 select-all break-all text-xs">
        <RemoteText>{value}</RemoteText>
      </code>
      <CopyButton text={value} label={clip(label)} />
    </span>
  );
}

/** A command or a piece of Markdown, under its label. */
export function Snippet({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure aria-label={label} className="grid min-w-0 gap-1">
      <figcaption className="caption">{label}</figcaption>
      <div className="flex items-start gap-2 rounded-md border bg-sunken py-1 pr-1 pl-3">
        <code className="min-w-0 grow select-all whitespace-pre-wrap break-all py-1 text-xs">
          <RemoteText>{text}</RemoteText>
        </code>
        <CopyButton text={text} label={label} />
      </div>
    </figure>
  );
}
