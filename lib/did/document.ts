import { isDeepStrictEqual } from "node:util";
import { Problem } from "@/lib/core/problem";
import { clip, plural } from "@/lib/core/wording";
import { toPointer } from "@/lib/json/pointer";
import { asString, countValues, isObject, itemsOf, type JsonObject, stringsOf } from "@/lib/json/value";
import { type KeyOrRefusal, keyFromMethod, type PublicKey } from "./keys";
import { invalid, type OrRefusal } from "./refusal";
import { RELATIONSHIPS, type Relationship } from "./relationships";
import { absoluteId, didOf } from "./syntax";

/** One verification method of a document. */
export interface DidKey {
  /** Absolute; empty when the method has none. */
  id: string;
  type: string | null;
  controller: string | null;
  relationships: Relationship[];
  /** Where the document defines it. */
  pointer: string;
  /** The document marks it as revoked or expired. */
  retired: boolean;
  /** Its key, or why that may not be used. */
  material: KeyOrRefusal;
}

export interface KeyedDocument {
  did: string;
  document: JsonObject;
  keys: DidKey[];
}

export interface FoundKey {
  id: string;
  key: PublicKey;
  warnings: string[];
}

const MAX_KEYS = 256;
/** Every key and service is judged against the whole document, so its size in values bounds that work. */
const MAX_VALUES = 10_000;

/** Every verification method, those embedded in a relationship included. Identical copies of one count once. */
export function readKeys(did: string, document: JsonObject, now: Date): DidKey[] {
  if (countValues(document) > MAX_VALUES) throw tooLarge(did, plural(MAX_VALUES, "JSON value"));
  const methods = (["verificationMethod", ...RELATIONSHIPS] as const).flatMap((list) =>
    itemsOf(document[list]).flatMap((method, index) => {
      if (!isObject(method)) return [];
      return [
        { list, method, id: absoluteId(asString(method.id) ?? "", did), pointer: toPointer([list, index]) },
      ];
    }),
  );
  if (methods.length > MAX_KEYS) throw tooLarge(did, plural(MAX_KEYS, "key"));
  const references = RELATIONSHIPS.map((name) => ({ name, ids: new Set(referencesOf(did, document, name)) }));
  return methods.flatMap((definition) => {
    const { method, id, pointer } = definition;
    const withSameId = methods.filter((other) => other.id === id);
    const copies = withSameId.filter((other) =>
      isDeepStrictEqual({ ...other.method, id }, { ...method, id }),
    );
    if (copies[0] !== definition) return [];
    // An embedded method serves the relationship that holds it and no other.
    const lists = new Set(copies.map(({ list }) => list));
    const relationships = references
      .filter(({ name, ids }) => lists.has(name) || (lists.has("verificationMethod") && ids.has(id)))
      .map(({ name }) => name);
    const retired = retirement(method, now);
    const fault = idFault(id, did, copies.length < withSameId.length) ?? retired;
    return {
      id,
      type: asString(method.type) ?? null,
      controller: asString(method.controller) ?? null,
      relationships,
      pointer,
      retired: retired !== null,
      material: fault ? invalid(fault) : keyFromMethod(method),
    };
  });
}

function tooLarge(did: string, limit: string): Problem {
  return new Problem("PAYLOAD_TOO_LARGE", `The document of ${clip(did)} has more than ${limit}.`);
}

/** The absolute ids that a relationship refers to, leaving out the methods that it embeds. */
export function referencesOf(did: string, document: JsonObject, relationship: Relationship): string[] {
  return stringsOf(document[relationship]).map((id) => absoluteId(id, did));
}

export function controllersOf(document: JsonObject): string[] {
  return stringsOf([document.controller].flat());
}

/** Ends a sentence about a key whose controller is not the document's own. */
export function describeController(controller: string): string {
  return controller.trim()
    ? `is controlled by another DID, ${clip(controller)}.`
    : "has an empty controller.";
}

function idFault(id: string, did: string, isAmbiguous: boolean): string | null {
  if (didOf(id) === null) return "Its id is neither a DID URL nor a #fragment.";
  if (didOf(id) !== did) return "Its id belongs to another DID, for which this document cannot speak.";
  return isAmbiguous ? "The document has differing definitions of its id, which is ambiguous." : null;
}

function retirement(method: JsonObject, now: Date): string | null {
  for (const [member, verb] of Object.entries({ revoked: "was revoked", expires: "expired" })) {
    const value = method[member];
    if (value === undefined || value === null || value === false) continue;
    const time = Date.parse(asString(value) ?? "");
    if (Number.isNaN(time)) return `It is marked "${member}", with no readable time.`;
    if (time <= now.getTime()) return `It ${verb} at ${new Date(time).toISOString()}.`;
  }
  return null;
}

/** The key that `kid` names, if this DID holds it and authorises it for `relationship`. */
export function findKey(
  { did, document, keys }: KeyedDocument,
  kid: string,
  relationship: Relationship,
): OrRefusal<FoundKey> {
  // A did:key or did:jwk is its one key, so it needs no fragment.
  const id = kid === did && /^did:(key|jwk):/.test(did) ? (keys[0]?.id ?? kid) : absoluteId(kid, did);
  const name = `The key ${clip(id)}`;
  if (didOf(id) !== did) return invalid(`${name} does not belong to ${clip(did)}.`);
  const found = keys.find((key) => key.id === id);
  if (!found) return invalid(`${name} is not in its DID document.`);
  const { material, controller } = found;
  if (!material.ok) return { ...material, detail: `${name} cannot be used. ${material.detail}` };
  if (!found.relationships.includes(relationship))
    return invalid(`${name} is not listed under ${relationship}.`);
  const isOwn = controller === null || controller === did || controllersOf(document).includes(controller);
  const warnings = isOwn ? [] : [`${name} ${describeController(controller)}`];
  return { ok: true, id, key: material.key, warnings };
}
