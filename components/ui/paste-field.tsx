"use client";

import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { TextArea } from "./fields";

/** Text to paste, or a file in its place: never both. The action reads either with `pastedText(form, name)`. */
export function PasteField(props: ComponentProps<typeof TextArea>): ReactNode {
  const id = useId();
  const text = useRef<HTMLTextAreaElement>(null);
  const file = useRef<HTMLInputElement>(null);
  /** While a file is chosen: the text that it replaced. */
  const [replaced, setReplaced] = useState<string | null>(null);

  function forgetFile(): void {
    if (file.current) file.current.value = "";
    setReplaced(null);
  }
  function restoreText(): void {
    if (!text.current) return;
    text.current.value = replaced ?? text.current.value;
    text.current.dispatchEvent(new Event("input", { bubbles: true }));
    text.current.focus();
  }
  function chooseFile(): void {
    if (text.current && file.current?.files?.length) {
      setReplaced(replaced ?? text.current.value);
      text.current.value = "";
    } else restoreText();
  }
  return (
    <div className="grid min-w-0 gap-2">
      <TextArea
        {...props}
        ref={text}
        placeholder={replaced === null ? props.placeholder : "The file below is used."}
        onInput={forgetFile}
      />
      <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1 text-[13px] text-muted">
        <label htmlFor={id}>Or upload a file</label>
        <input
          id={id}
          ref={file}
          type="file"
          name={`${props.name}File`}
          onChange={chooseFile}
          className="min-w-0 max-w-full rounded-md file:mr-2 file:h-7 file:cursor-pointer file:rounded-md file:border file:border-edge file:bg-surface file:px-2.5 file:font-medium file:text-ink hover:file:bg-sunken"
        />
        {replaced !== null && (
          <button type="button" className="link" onClick={restoreText}>
            Remove the file
          </button>
        )}
      </div>
    </div>
  );
}
