import { canonicalJson } from "@/lib/json/digest";
import type { Json, JsonObject } from "@/lib/json/value";
import { CURRENT_CARD, FLAT_SCHEME, OLDER_CARD } from "../card/schemas";
import { FREE, fits, type Shape } from "../card/shape";
import type { PayloadForm } from "../result";
import { isEmpty, type Omission, type Pruning, prune } from "./prune";
import { pythonJson } from "./python-json";

/** Bytes that a signer may have made of a card. */
export interface Payload {
  text: string;
  /** Every form that gives these bytes. `omitted` is as the first of them sees it. */
  forms: [PayloadForm, ...PayloadForm[]];
  omitted: Omission[];
}

interface Reading extends Pruning {
  form: PayloadForm;
  schema: Shape;
  /** Default: RFC 8785. */
  write?(payload: Json): string;
}

const WHOLE = { schema: FREE, unknown: "keep", dropsEmpty: false, omits: () => false } as const;

/** The specification drops optional members that are at their default. */
const SPEC: Omit<Reading, "form"> = {
  ...WHOLE,
  schema: CURRENT_CARD,
  omits: (value, { shape, presence }, parent) =>
    presence === "plain" &&
    !parent.oneOf &&
    (value === null || (fits(value, shape) && (value === false || isEmpty(value)))),
};

/** The JavaScript and Python SDKs keep only what the schema names, and nothing that is empty. */
const SDK: Omit<Reading, "form"> = {
  schema: CURRENT_CARD,
  unknown: "drop",
  dropsEmpty: true,
  omits: (value, { presence }) => presence === "plain" && value === false,
};

/** The plainest first. Where a form leaves a point open, it has a line for each answer. */
const READINGS: Reading[] = [
  { form: "as-served", ...WHOLE },
  { form: "spec", ...SPEC },
  { form: "sdk", ...SDK },
  // An empty choice, such as mutual TLS, may count as a default too.
  {
    form: "spec",
    ...SPEC,
    omits: (value, member, parent) => SPEC.omits(value, member, { ...parent, oneOf: false }),
  },
  { form: "spec-known-members", ...SPEC, unknown: "drop" },
  {
    form: "sdk-typed-object",
    ...SDK,
    omits: (value, member, parent) =>
      member === CURRENT_CARD.members.securitySchemes || SDK.omits(value, member, parent),
  },
  { form: "sdk-js-1.0.0", ...WHOLE, dropsEmpty: true },
  { form: "sdk-python-escaped", ...SDK, write: (payload) => pythonJson(payload, "1.0") },
  { form: "sdk-python-escaped", ...SDK, write: (payload) => pythonJson(payload, "1") },
  {
    form: "sdk-python-0.3",
    ...SDK,
    schema: OLDER_CARD,
    omits: (value, member) => value === member.fallback || member === FLAT_SCHEME.members.type,
    write: (payload) => pythonJson(payload, "1"),
  },
];

/** The distinct payloads that known signers make of a card. None for a card that is not valid Unicode JSON. */
export function payloadsOf(card: JsonObject): Payload[] {
  const content = withoutSignatures(card);
  if (canonicalJson(content) === null) return [];
  const payloads: Payload[] = [];
  for (const { form, schema, write = canonicalJson, ...rules } of READINGS) {
    const { payload, omitted } = prune(content, schema, rules);
    const text = write(payload);
    const same = payloads.find((other) => other.text === text);
    if (!same && text !== null) payloads.push({ text, forms: [form], omitted });
    if (same && !same.forms.includes(form)) same.forms.push(form);
  }
  return payloads;
}

export function withoutSignatures({ signatures: _, ...content }: JsonObject): JsonObject {
  return content;
}
