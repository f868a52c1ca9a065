import type { ReactNode } from "react";
import { FIELD_LABELS } from "@/components/ui/field-labels";
import { Submit, TextArea, TextField } from "@/components/ui/fields";
import type { Values } from "@/components/ui/outcome";
import { PasteField } from "@/components/ui/paste-field";
import { Disclosure } from "@/components/ui/section";

const MAIN = ["tool", "trustedRoots", "at"] as const;
const MORE = ["agent", "audience", "enforcedByCaller"] as const;
/** The fields that are members of an API request, and those that are members of its `context`. */
export const OPTION_FIELDS = [...MAIN, ...MORE, "didDocuments"] as const;
export const CONTEXT_FIELDS = ["ip", "country", "trustLevel", "configHash", "server"] as const;
export type OptionField = (typeof OPTION_FIELDS | typeof CONTEXT_FIELDS)[number];

const HELP: Partial<Record<OptionField, { placeholder?: string; hint: string }>> = {
  tool: { placeholder: "mail:send", hint: "Needed only to authorise one." },
  trustedRoots: {
    placeholder: "did:web:example.com",
    hint: "DIDs, with commas between. Without any, the answer is advisory.",
  },
  at: { placeholder: "2026-11-11 10:30", hint: "In UTC, or with an offset. Empty is now." },
  agent: { hint: "The DID that must be the leaf." },
  audience: { hint: "Who is verifying, for an IDProva token's aud." },
  enforcedByCaller: { hint: "By name, such as maxCallsPerHour." },
  country: { hint: "Two letters, such as AU." },
  trustLevel: { hint: "L0 to L4, or a score up to 100." },
};

export function DelegationFields({ values }: { values: Values }): ReactNode {
  const row = (names: readonly OptionField[]): ReactNode => (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-3">
      {names.map((name) => (
        <TextField
          key={name}
          name={name}
          label={FIELD_LABELS[name]}
          defaultValue={values[name]}
          {...HELP[name]}
        />
      ))}
    </div>
  );
  const folded = [...MORE, ...CONTEXT_FIELDS];
  return (
    <>
      {/* Enter presses a form's first button. This one names no action, so a typed tool is not passed over. */}
      <button type="submit" aria-hidden tabIndex={-1} className="sr-only" />
      {/* Not of type "hidden", whose value React would reset each time that it draws the form. */}
      <input hidden name="demoRoot" defaultValue={values.demoRoot} />
      <PasteField
        name="chain"
        label={FIELD_LABELS.chain}
        rows={5}
        placeholder="eyJhbGciOi…"
        hint="A JSON array or one token a line, root first, or a whole API request. Nothing is stored."
        defaultValue={values.chain}
      />
      {row(MAIN)}
      <Disclosure
        title="Agent, constraints and DID documents"
        open={Boolean(values.didDocuments) || folded.some((name) => values[name])}
      >
        {row(folded)}
        <TextArea
          name="didDocuments"
          label={FIELD_LABELS.didDocuments}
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
