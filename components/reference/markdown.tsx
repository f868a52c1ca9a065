import { Fragment, type ReactNode } from "react";

/** Draws what `pattern` captures with `draw`, and the rest as it is. */
export function marked(text: string, pattern: RegExp, draw: (part: string) => ReactNode): ReactNode {
  return text
    .split(pattern)
    .map((part, index) => <Fragment key={index}>{index % 2 ? draw(part) : part}</Fragment>);
}

/** The document's descriptions use no more of Markdown than code spans and paragraphs. */
export function InlineMarkdown({ text }: { text: string }): ReactNode {
  return marked(text, /`([^`]+)`/, (code) => <code className="text-[0.92em]">{code}</code>);
}

export function Paragraphs({ text }: { text: string }): ReactNode {
  return text.split("\n\n").map((paragraph) => (
    <p key={paragraph}>
      <InlineMarkdown text={paragraph} />
    </p>
  ));
}
