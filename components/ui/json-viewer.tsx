import type { ReactNode } from "react";
import { describeBytes } from "@/lib/core/limits";
import { CopyButton } from "./copy-button";
import { RemoteText } from "./remote-text";
import { Disclosure } from "./section";

export function JsonViewer({
  title,
  value,
  open,
}: {
  title: string;
  value: unknown;
  open?: boolean;
}): ReactNode {
  const text = JSON.stringify(value ?? null, null, 2);
  return (
    <Disclosure title={title} note={`JSON, ${describeBytes(text.length)}`} open={open}>
      <div className="relative rounded-md border bg-sunken">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <pre tabIndex={0} className="max-h-96 overflow-y-auto rounded-md p-3 pr-9 text-xs leading-5">
          <RemoteText block>{text}</RemoteText>
        </pre>
        <div className="absolute top-1.5 right-3">
          <CopyButton text={text} label={title} />
        </div>
      </div>
    </Disclosure>
  );
}
