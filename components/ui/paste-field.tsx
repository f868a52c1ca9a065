"use client";

import { type ComponentProps, type ReactNode, useId, useRef } from "react";
import { TextArea } from "./fields";

/** Text to paste, or a file in its place. The action reads either with `pastedText(form, name)`. */
export function PasteField(props: ComponentProps<typeof TextArea>): ReactNode {
  const id = useId();
  const file = useRef<HTMLInputElement>(null);
  // A file wins over the text, so typing must put an earlier file aside.
  const forgetFile = (): void => {
    if (file.current) file.current.value = "";
  };
  return (
    <div className="grid min-w-0 gap-2">
      <TextArea {...props} onInput={forgetFile} />
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px] text-muted">
        <label htmlFor={id}>Or upload a file</label>
        <input
          id={id}
          ref={file}
          type="file"
          name={`${props.name}File`}
          className="min-w-0 max-w-full rounded-md file:mr-2 file:h-7 file:cursor-pointer file:rounded-md file:border file:border-edge file:bg-surface file:px-2.5 file:font-medium file:text-ink hover:file:bg-sunken"
        />
      </div>
    </div>
  );
}
