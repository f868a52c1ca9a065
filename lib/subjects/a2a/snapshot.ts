import * as z from "zod";
import { decodeObject } from "@/lib/did/jws";
import { jsonKey } from "@/lib/drift/equality";
import { fingerprintOf } from "@/lib/drift/fingerprint";
import { unroundedOf } from "@/lib/drift/unrounded";
import { asObject, asString, isObject, itemsOf, type JsonObject } from "@/lib/json/value";
import { skillName } from "./finding-subject";
import { type A2aResult, type CardSignature, cardSchema, signatureStatusSchema } from "./result";
import { withoutSignatureBytes } from "./signature/strip-bytes";

/** The outcome of verifying a signature. Its bytes are left out: ECDSA gives new ones for the same content each time. */
export const signatureStateSchema = z.object({
  kid: z.string().nullable(),
  jku: z.string().nullable(),
  alg: z.string().nullable(),
  status: signatureStatusSchema,
  keyThumbprint: z.string().nullable(),
  keyOrigin: z.string().nullable(),
  embeddedKey: z.string().nullable().describe("A hash of the key or certificate in the protected header"),
  tiedToOrigin: z.boolean(),
  unsignedCriticalFields: z
    .array(z.string())
    .describe("A skill goes by its name here, as its index may change"),
});
export type SignatureState = z.infer<typeof signatureStateSchema>;

/** All that drift compares. It also goes into lock files. */
export const a2aSnapshotSchema = z.object({
  origin: z.string().nullable().describe("The origin that served the card, after redirects"),
  card: cardSchema.describe("Without its signatures' bytes"),
  unrounded: cardSchema
    .optional()
    .describe("The same, with each number that a 64-bit float rounds as a string"),
  signatures: z.array(signatureStateSchema),
});
export type A2aSnapshot = z.infer<typeof a2aSnapshotSchema>;

/** No signature is verified with these, but a client that pins its keys may go by them. */
const EMBEDDED_KEY_MEMBERS = ["jwk", "x5c", "x5u", "x5t", "x5t#S256"];

export function stateOf(signature: CardSignature, header: JsonObject, card: JsonObject): SignatureState {
  const { kid, jku, alg, status, signer, tiedToOrigin, unsignedCriticalFields } = signature;
  const embedded = Object.entries(header).filter(([name]) => EMBEDDED_KEY_MEMBERS.includes(name));
  const bySkillName = (pointer: string): string =>
    pointer.replace(/(?<=^\/skills\/)\d+/, (index) => skillName(itemsOf(card.skills)[Number(index)]));
  return {
    kid,
    jku,
    alg,
    status,
    keyThumbprint: signer?.keyThumbprint ?? null,
    keyOrigin: signer?.keyOrigin ?? null,
    embeddedKey: embedded.length > 0 ? fingerprintOf(Object.fromEntries(embedded)) : null,
    tiedToOrigin,
    unsignedCriticalFields: unsignedCriticalFields.map(bySkillName).sort(),
  };
}

/** The same card gives the same text, in whatever order its members and signatures were served. */
export function snapshotOf(
  origin: string | null,
  card: JsonObject,
  states: SignatureState[],
  text?: string,
): A2aSnapshot {
  const distinct = new Map(states.map((state) => [jsonKey(state), state]));
  const signatures = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, state]) => state);
  return { origin, card: comparable(card), ...unroundedOf(text, comparable), signatures };
}

export function snapshotOfResult({ cardUrl, card, signatures }: A2aResult): A2aSnapshot {
  const states = signatures.map((signature, index) => {
    const encoded = asString(asObject(itemsOf(card.signatures)[index])?.protected) ?? "";
    const header = decodeObject(encoded, "header");
    return stateOf(signature, header.ok ? header.value : {}, card);
  });
  return snapshotOf(cardUrl && new URL(cardUrl).origin, card, states);
}

/** A file has no origin, so nothing can tie its signatures to one. */
export function narrowToFile(live: A2aSnapshot): { snapshot: A2aSnapshot; leftOut: string[] } {
  const states = live.signatures.map((state) => ({ ...state, tiedToOrigin: false }));
  const { signatures } = snapshotOf(null, {}, states);
  return { snapshot: { ...live, origin: null, signatures }, leftOut: ["the origin that serves the card"] };
}

function comparable(card: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(withoutSignatureBytes(card), sortMembers));
}

function sortMembers(_name: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
