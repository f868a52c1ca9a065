import type { ReactNode } from "react";
import { describeBytes } from "@/lib/core/limits";
import { jsonText } from "./budget";
import { CopyButton } from "./copy-button";
import { RemoteText } from "./remote-text";
import { Disclosure } from "./section";

/** The copy button carries the whole text, however little of it is shown. */
const MAX_COPIED_LENGTH = 200_000;

interface JsonViewerProps {
  title: string;
  value: unknown;
  /** Where the value is in the result. */
  pointer?: string;
  open?: boolean;
}

export function JsonViewer({ title, value, pointer, open }: JsonViewerProps): ReactNode {
  const text = jsonText(value);
  return (
    <Disclosure title={title} note={`JSON, ${describeBytes(text.length)}`} open={open}>
      <div className="relative rounded-md border bg-sunken">
        <pre className="p-3 pr-10 text-xs leading-5">
          <RemoteText block pointer={pointer}>
            {text}
          </RemoteText>
        </pre>
        <div className="absolute top-1.5 right-1.5">
          {text.length <= MAX_COPIED_LENGTH && <CopyButton text={text} label={title} />}
        </div>
      </div>
    </Disclosure>
  );
}
