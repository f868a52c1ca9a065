import type { Finding } from "@/lib/core/shapes";

/** A fault in a definition can stop a client, but attacks nobody: no rule here is `high`. */
type Wording = Pick<Finding, "why" | "fix"> & { severity: "info" | "low" | "medium" };

export const CONFORMANCE_RULES = {
  "definition-not-object": {
    severity: "medium",
    why: "This entry of the list is not a JSON object. Strict clients reject the whole list.",
    fix: "Send an object with a name, or leave the entry out.",
  },
  "duplicate-member": {
    severity: "medium",
    why: "A member occurs twice, so clients may read different values. The definition has no canonical form and is hashed as raw text.",
    fix: "Send each member once.",
  },
  "no-canonical-form": {
    severity: "medium",
    why: "It holds a lone surrogate or a number out of range, which many parsers reject. The definition has no canonical form and is hashed as raw text.",
    fix: "Send well-formed Unicode, and numbers that fit a 64-bit float.",
  },
  "member-missing": {
    severity: "medium",
    why: "A member that the protocol requires is absent. Strict clients reject the whole list.",
    fix: "Add the member.",
  },
  "member-wrong-type": {
    severity: "medium",
    why: "A member has a type that the protocol does not allow. Strict clients reject the whole list.",
    fix: "Send the expected type. Leave an optional member out instead of sending null.",
  },
  "description-missing": {
    severity: "info",
    why: "Without a description, a model and its user have only the name to go by.",
    fix: "Say what the tool does and what it changes.",
  },
  "description-placeholder": {
    severity: "low",
    why: "The description is a placeholder or only repeats the name, so a model cannot tell when to use the tool.",
    fix: "Say what the tool does and what it changes.",
  },
  "description-duplicate": {
    severity: "info",
    why: "Another tool has the same description, so a model has only their names to choose by.",
    fix: "Say what sets this tool apart.",
  },
  "parameter-description-missing": {
    severity: "info",
    why: "Neither the schema nor the tool's description explains these parameters, so a model has to guess their values.",
    fix: "Give each a `description`, with its format or an example.",
  },
  "tool-costly": {
    severity: "info",
    why: "This definition takes a large share of the model's context in every request, whether or not the tool is used.",
    fix: "Shorten the description and schema, or move reference material into a resource.",
  },
  "name-invalid": {
    severity: "low",
    why: "A tool's name should be 1 to 128 characters from A-Z, a-z, 0-9, underscore, hyphen and dot.",
    fix: "Rename the tool, and put the readable form in `title`.",
  },
  "name-not-portable": {
    severity: "info",
    why: "MCP allows this name, but some model APIs refuse a dot or more than 64 characters.",
    fix: "Use at most 64 letters, digits, underscores and hyphens.",
  },
  "name-duplicate": {
    severity: "medium",
    why: "More than one definition has this name. Clients refuse the list, or keep one and hide the rest.",
    fix: "Give each a name of its own.",
  },
  "annotation-malformed": {
    severity: "low",
    why: "A hint is not true or false, or the title is not a string. It counts as no claim here, and strict clients reject the list.",
    fix: "Send the expected type, or leave the annotation out.",
  },
  "annotation-misspelt": {
    severity: "low",
    why: "This looks like a hint, but clients will not recognise it under this name or in this place.",
    fix: "Within `annotations`, use readOnlyHint, destructiveHint, idempotentHint and openWorldHint.",
  },
  "input-schema-not-object": {
    severity: "medium",
    why: 'The root of `inputSchema` must have "type": "object". Several clients show no tools at all otherwise.',
    fix: 'Add "type": "object", even when the tool takes no parameters.',
  },
  "output-schema-not-object": {
    severity: "low",
    why: 'Clients on revisions before 2026-07-28 require "type": "object" at the root of `outputSchema`.',
    fix: "Wrap the result in an object to stay readable to them.",
  },
  "schema-invalid": {
    severity: "medium",
    why: "A keyword has a value that JSON Schema validators refuse, so clients and model APIs that check schemas reject it.",
    fix: "Give the keyword the expected kind of value, or remove it.",
  },
  "schema-too-large": {
    severity: "medium",
    why: "The schema is too large for a model to use, and its conformance was not checked. Its text was still read for risks.",
    fix: "Split the tool, or share repeated parts through `$defs`.",
  },
  "schema-dialect-unknown": {
    severity: "low",
    why: "`$schema` names no published JSON Schema dialect, so clients may refuse the schema.",
    fix: "Remove `$schema` to get 2020-12, which every client must support.",
  },
  "schema-boolean-property": {
    severity: "low",
    why: "A property's schema is true or false. That is valid JSON Schema, but clients on revisions before 2026-07-28 may reject the whole list.",
    fix: "Write {} in place of true, and leave out a property that is false.",
  },
  "schema-root-combinator": {
    severity: "low",
    why: "Some model APIs refuse an input schema with anyOf, oneOf or allOf at its root.",
    fix: "List all parameters under `properties`, and state the alternatives in their descriptions.",
  },
  "schema-array-without-items": {
    severity: "low",
    why: "Some clients and model APIs refuse an array parameter that has no `items`.",
    fix: "Add `items`; {} allows anything.",
  },
  "schema-required-undefined": {
    severity: "low",
    why: "`required` names a parameter that `properties` does not define. A model cannot tell what to send, and some model APIs refuse it.",
    fix: "Define the parameter, or take it out of `required`.",
  },
  "ref-dangling": {
    severity: "medium",
    why: "The reference points at nothing in this schema. Clients that compile schemas fail on it, and some drop every tool.",
    fix: "Include the definition in this schema's own `$defs`.",
  },
  "ref-remote": {
    severity: "medium",
    why: "The reference points outside the schema. Clients must not fetch it, and what it names can change without changing any fingerprint.",
    fix: "Copy the definition into this schema's own `$defs`.",
  },
  "header-invalid": {
    severity: "medium",
    why: "This `x-mcp-header` breaks the protocol's rules, so HTTP clients must drop the tool.",
    fix: "Use a unique HTTP token, on a string, integer or boolean that is reached through `properties` alone.",
  },
} as const satisfies Record<string, Wording>;

export interface Fault {
  rule: keyof typeof CONFORMANCE_RULES;
  pointer: string;
  excerpt: string;
}
