"use client";

import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Checkbox, TextField } from "./fields";
import { fillFields } from "./form-values";
import type { Values } from "./outcome";
import { Disclosure } from "./section";

/** A header value that was typed. */
interface Credential {
  /** The only origin that it may go to. Empty until the form names one. */
  origin: string;
  /** The form now names another origin. */
  isWithheld: boolean;
}

/** Text that is no URL stands for itself, so it can never match another address. */
function originOf(typed: string): string {
  const text = typed.trim();
  return URL.parse(/^https?:\/\//i.test(text) ? text : `https://${text}`)?.origin ?? text;
}

function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/**
 * Binds the header value to the origin in the target field: when the value is typed or, if there is no target
 * yet, when the form is first sent. It is left out of a submission that names any other origin.
 */
function bindCredential(
  form: HTMLFormElement,
  targetField: string,
  show: (credential: Credential | null) => void,
): () => void {
  const [target, secret] = [fieldOf(form, targetField), fieldOf(form, "headerValue")];
  let origin = "";
  const report = (): void => {
    const isWithheld = origin !== "" && target.value !== "" && origin !== originOf(target.value);
    show(secret.value === "" ? null : { origin, isWithheld });
  };
  const onInput = (event: Event): void => {
    if (event.target === secret) origin = originOf(target.value);
    report();
  };
  const onSend = ({ formData }: FormDataEvent): void => {
    origin ||= originOf(target.value);
    if (origin !== originOf(target.value)) formData.delete("headerValue");
    report();
  };
  const listening = new AbortController();
  form.addEventListener("input", onInput, listening);
  form.addEventListener("formdata", onSend, listening);
  report();
  return () => listening.abort();
}

/** The fields for a private check. `targetField` names the form's field for the address. */
export function AuthHeader({ targetField, values }: { targetField: string; values: Values }): ReactNode {
  const [credential, setCredential] = useState<Credential | null>(null);
  const secret = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (secret.current?.form) return bindCredential(secret.current.form, targetField, setCredential);
  }, [targetField]);
  const remove = (): void => {
    if (secret.current?.form) fillFields(secret.current.form, { headerValue: "" });
  };
  return (
    <>
      {credential && (
        <p role="status" className="flex w-full flex-wrap items-center gap-x-2 text-[13px]">
          <KeyRound aria-hidden className="size-4 text-accent" />
          <span className="min-w-0 break-words">
            A credential is set{credential.origin && ` for ${credential.origin}`}.
            {credential.isWithheld && " It is not sent to this address; enter it again to use it here."}
          </span>
          <button type="button" className="link" onClick={remove}>
            Remove it
          </button>
        </p>
      )}
      <Disclosure title="Auth header and privacy" open={Boolean(values.private)}>
        <div className="grid gap-3 sm:grid-cols-[12rem_minmax(0,1fr)]">
          <TextField
            name="headerName"
            label="Header name"
            defaultValue={values.headerName ?? "Authorization"}
          />
          <TextField
            ref={secret}
            name="headerValue"
            label="Header value"
            type="password"
            autoComplete="new-password"
            placeholder="Bearer …"
            hint="Sent only to the origin above. The check is private; if you have a workspace, its result is kept there."
          />
        </div>
        <Checkbox
          name="private"
          label="Private check"
          hint="Nothing is stored, cached or logged, so there is no history or badge."
          defaultChecked={Boolean(values.private)}
        />
      </Disclosure>
    </>
  );
}
