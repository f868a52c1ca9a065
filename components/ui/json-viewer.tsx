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
        <pre className="p-3 pr-10 text-xs leading-5">
          <RemoteText block>{text}</RemoteText>
        </pre>
        <div className="absolute top-1.5 right-1.5">
          <CopyButton text={text} label={title} />
        </div>
      </div>
    </Disclosure>
  );
}
