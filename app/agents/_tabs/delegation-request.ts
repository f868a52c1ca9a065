import { fieldText } from "@/app/_shared/form";
import { CONTEXT_FIELDS, OPTION_FIELDS, type OptionField } from "@/components/delegation/fields";
import { FIELD_LABELS } from "@/components/ui/field-labels";
import { invalidRequest } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { decodeChain } from "@/lib/delegation/decode";
import { parseStrictJson } from "@/lib/json/parse";
import { asObject, asString, type Json } from "@/lib/json/value";

/** The members of a pasted API request besides its chain, each as the text of its field. */
export function pastedFields(text: string): Map<OptionField, string> {
  if (!text.trimStart().startsWith("{")) return new Map();
  const request = asObject(parseStrictJson(text, { what: "The chain", code: "INVALID_REQUEST" })) ?? {};
  const { chain: _chain, context = {}, ...options } = request;
  const read = (members: Json, known: readonly OptionField[]): [OptionField, string][] =>
    Object.entries(asObject(members) ?? { context: members }).map(([name, value]) => {
      const field = known.find((candidate) => candidate === name);
      if (field) return [field, asString(value) ?? JSON.stringify(value)];
      throw invalidRequest(`The pasted request has "${clip(name)}", which this form cannot use. Remove it.`);
    });
  return new Map([...read(options, OPTION_FIELDS), ...read(context, CONTEXT_FIELDS)]);
}

/** Adds them to the form. Neither may overrule the other: a request from a stranger could name its own roots. */
export function addPastedFields(form: FormData, pasted: Map<OptionField, string>): void {
  for (const [name, value] of pasted) {
    const typed = fieldText(form, name);
    if (typed !== "" && typed !== value && JSON.stringify([typed]) !== value)
      throw invalidRequest(
        `"${FIELD_LABELS[name]}" differs from ${name} in the pasted request. Clear the field, or remove that member.`,
      );
    form.set(name, value);
  }
}

/** Whether "Trusted roots" still holds what a demo put there, though the chain is now another's. */
export function hasLeftoverRoot(form: FormData, chain: string[]): boolean {
  const root = fieldText(form, "demoRoot");
  if (root === "" || root !== fieldText(form, "trustedRoots")) return false;
  const decoded = decodeChain(chain);
  return "tokens" in decoded && decoded.tokens.every(({ grant }) => grant && grant.issuer !== root);
}
