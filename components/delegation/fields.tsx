import type { ReactNode } from "react";
import { Submit, TextArea, TextField } from "@/components/ui/fields";
import type { Values } from "@/components/ui/outcome";
import { PasteField } from "@/components/ui/paste-field";
import { Disclosure } from "@/components/ui/section";

const MAIN = [
  { name: "tool", label: "Tool", placeholder: "mail:send", hint: "Needed only to authorise one." },
  {
    name: "trustedRoots",
    label: "Trusted roots",
    placeholder: "did:web:example.com",
    hint: "DIDs, with commas between. Without any, the answer is advisory.",
  },
  {
    name: "at",
    label: "As of",
    placeholder: "2026-11-11 10:30",
    hint: "In UTC, or with an offset. Empty is now.",
  },
];

const MORE = [
  { name: "agent", label: "Agent", hint: "The DID that must be the leaf." },
  { name: "audience", label: "Audience", hint: "Who is verifying, for an IDProva token's aud." },
  {
    name: "enforcedByCaller",
    label: "Constraints that you enforce",
    hint: "By name, such as maxCallsPerHour.",
  },
  { name: "ip", label: "Agent's IP address" },
  { name: "country", label: "Agent's country", hint: "Two letters, such as AU." },
  { name: "trustLevel", label: "Agent's trust level", hint: "L0 to L4, or a score up to 100." },
  { name: "configHash", label: "Agent's configuration hash" },
  { name: "server", label: "Server being called" },
];

export function DelegationFields({ values }: { values: Values }): ReactNode {
  const row = (fields: { name: string; label: string }[]): ReactNode => (
    <div className="grid gap-3 sm:grid-cols-3">
      {fields.map((field) => (
        <TextField key={field.name} {...field} defaultValue={values[field.name]} />
      ))}
    </div>
  );
  return (
    <>
      {/* Enter presses a form's first button. This one names no action, so a typed tool is not passed over. */}
      <button type="submit" aria-hidden tabIndex={-1} className="sr-only" />
      <PasteField
        name="chain"
        label="Delegation chain"
        rows={5}
        placeholder="eyJhbGciOi…"
        hint="A JSON array or one token a line, root first. Nothing is stored."
        defaultValue={values.chain}
      />
      {row(MAIN)}
      <Disclosure
        title="Agent, constraints and DID documents"
        open={Boolean(values.didDocuments) || MORE.some(({ name }) => values[name])}
      >
        {row(MORE)}
        <TextArea
          name="didDocuments"
          label="DID documents"
          rows={3}
          hint="One document or an array, believed in place of resolving those DIDs."
          defaultValue={values.didDocuments}
        />
      </Disclosure>
      <div className="flex flex-wrap gap-2">
        <Submit value="verify">Verify the chain</Submit>
        <Submit secondary value="authorise">
          Authorise the tool
        </Submit>
      </div>
    </>
  );
}
