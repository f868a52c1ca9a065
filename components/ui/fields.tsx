// Ids that are made on the server repeat between a page and an action's answer, and would mislabel a field.
"use client";

import { type ComponentProps, type ReactNode, useId } from "react";

/** Keeps browsers from correcting identifiers, and from remembering or spell-checking credentials. */
export const VERBATIM = {
  autoComplete: "off",
  autoCapitalize: "none",
  autoCorrect: "off",
  spellCheck: false,
} as const;

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
}

function Hint({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className="text-muted text-xs empty:hidden">
      {children}
    </p>
  );
}

/** A control between its label and its hint. `children` draws it, with the attributes that tie it to them. */
function Field({
  label,
  hint,
  children,
}: Omit<FieldProps, "name"> & {
  children(ties: { id: string; "aria-describedby": string }): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1.5">
      <label htmlFor={id} className="font-medium text-[13px]">
        {label}
      </label>
      {children({ id, "aria-describedby": `${id}hint` })}
      <Hint id={`${id}hint`}>{hint}</Hint>
    </div>
  );
}

/** One line of text. `children` stand beside it, as a submit button does. */
export function TextField({
  label,
  hint,
  children,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <div className="flex gap-2 max-sm:flex-col">
          <input className="input" {...ties} {...VERBATIM} {...input} />
          {children}
        </div>
      )}
    </Field>
  );
}

export function TextArea({ label, hint, ...textarea }: FieldProps & ComponentProps<"textarea">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(ties) => (
        <textarea
          rows={6}
          className="input h-auto py-2 text-xs leading-5"
          {...ties}
          {...VERBATIM}
          {...textarea}
        />
      )}
    </Field>
  );
}

export function Select({ label, hint, ...select }: FieldProps & ComponentProps<"select">): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(ties) => <select className="input font-sans" {...ties} {...select} />}
    </Field>
  );
}

export function Checkbox({ label, hint, ...input }: FieldProps & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] content-start items-center gap-x-2 gap-y-0.5">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}hint`}
        className="size-4 accent-accent"
        {...input}
      />
      <label htmlFor={id} className="font-medium text-[13px]">
        {label}
      </label>
      <div className="col-start-2">
        <Hint id={`${id}hint`}>{hint}</Hint>
      </div>
    </div>
  );
}

/** Give each of several buttons its own `value`. The action reads it from the `intent` field. */
export function Submit({
  secondary,
  ...button
}: { secondary?: boolean } & ComponentProps<"button">): ReactNode {
  const look = secondary ? "button" : "button button-primary";
  return <button type="submit" name="intent" className={`${look} group-aria-busy:opacity-60`} {...button} />;
}
