import { isProblem, Problem, type ProblemCode } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { JsonObject } from "@/lib/json/value";
import { type FoundKey, findKey, type KeyedDocument, readKeys } from "./document";
import type { DidMethod, ResolveOptions, Retrieved } from "./method";
import { METHODS } from "./methods";
import { deactivated, InvalidDocument, refusalStatusOf, saysDeactivated } from "./problem";
import { invalid, type OrRefusal, type Refusal } from "./refusal";
import type { Relationship } from "./relationships";
import { type Did, didOf, invalidDid, parseDid } from "./syntax";

/** Plain data. */
export interface ResolvedDid extends Retrieved, KeyedDocument {
  method: string;
}

/** `code` is the problem to report when the caller asked about this DID itself. */
export type Resolution = ({ ok: true } & ResolvedDid) | (Refusal & { code: ProblemCode });

export interface DidResolver {
  resolve(did: string): Promise<Resolution>;
  /** Resolves the DID that `kid` starts with, and finds that key under `relationship`. */
  resolveKey(kid: string, relationship: Relationship): Promise<OrRefusal<FoundKey & { signer: ResolvedDid }>>;
}

/** Every distinct DID may cost a request to a host that the caller chose. */
const MAX_DIDS = 32;

export async function resolveDid(did: string, options: ResolveOptions): Promise<Resolution> {
  try {
    const { parsed, method } = methodOf(did);
    const retrieved =
      "derive" in method ? derived(method.derive(parsed)) : await method.retrieve(parsed, options);
    return accept(did, retrieved, options.now());
  } catch (error) {
    return refusal(error);
  }
}

/** Judges a document that the caller holds, of any method. A DID that is its own key ignores it. */
export function resolveSupplied(did: string, document: JsonObject, now: Date): Resolution {
  try {
    const { parsed, method } = lookUp(did);
    if (method && "derive" in method) return accept(did, derived(method.derive(parsed)), now);
    method?.locate(parsed);
    return accept(
      did,
      { document, source: "supplied", url: null, origin: null, servedBy: null, warnings: [] },
      now,
    );
  } catch (error) {
    return refusal(error);
  }
}

/**
 * Resolves each DID once. Make one for a request and drop it afterwards, so that no revoked key lingers.
 * `documents`, keyed by DID, are used instead of resolving.
 */
export function createResolver(
  options: ResolveOptions,
  documents: ReadonlyMap<string, JsonObject> = new Map(),
): DidResolver {
  const resolutions = new Map<string, Promise<Resolution>>();

  async function start(did: string): Promise<Resolution> {
    if (resolutions.size >= MAX_DIDS) {
      return refusal(new Problem("PAYLOAD_TOO_LARGE", `One check resolves at most ${MAX_DIDS} DIDs.`));
    }
    const document = documents.get(did);
    return document ? resolveSupplied(did, document, options.now()) : resolveDid(did, options);
  }

  function resolve(did: string): Promise<Resolution> {
    const resolution = resolutions.get(did) ?? start(did);
    resolutions.set(did, resolution);
    return resolution;
  }

  return {
    resolve,
    async resolveKey(kid, relationship) {
      const did = didOf(kid);
      if (did === null) return invalid(`The key id ${JSON.stringify(clip(kid))} is not a DID URL.`);
      const signer = await resolve(did);
      if (!signer.ok) return signer;
      const found = findKey(signer, kid, relationship);
      return found.ok ? { ...found, signer, warnings: [...signer.warnings, ...found.warnings] } : found;
    },
  };
}

/** Throws `INVALID_DID` or `METHOD_NOT_SUPPORTED`. */
export function methodOf(did: string): { parsed: Did; method: DidMethod } {
  const { parsed, method } = lookUp(did);
  if (method) return { parsed, method };
  const known = METHODS.flatMap(({ names }) => names.map((name) => `did:${name}`)).join(", ");
  throw new Problem(
    "METHOD_NOT_SUPPORTED",
    `did:${clip(parsed.method, 40)} is not supported. These are: ${known}.`,
  );
}

function lookUp(did: string): { parsed: Did; method: DidMethod | undefined } {
  const parsed = parseDid(did);
  if (parsed) return { parsed, method: METHODS.find(({ names }) => names.includes(parsed.method)) };
  throw invalidDid(did, "it should look like did:web:example.com, with no path, query or fragment.");
}

function derived(document: JsonObject): Retrieved {
  return { document, source: "identifier", url: null, origin: null, servedBy: null, warnings: [] };
}

function accept(did: string, retrieved: Retrieved, now: Date): Resolution {
  const { parsed, method } = lookUp(did);
  const { document } = retrieved;
  if (typeof document.id !== "string") {
    throw new Problem(
      "INVALID_DOCUMENT",
      `What was given for ${clip(did)} has no id, so it is no DID document.`,
    );
  }
  if (document.id !== did) {
    throw new InvalidDocument(`The document's id is ${JSON.stringify(clip(document.id))}, not ${clip(did)}.`);
  }
  if (saysDeactivated(document)) throw deactivated(did);
  const keys = readKeys(did, document, now);
  const warnings = [
    ...retrieved.warnings,
    ...(method?.checkDocument?.(parsed, { did, document, keys }) ?? []),
  ];
  return { ok: true, did, method: parsed.method, ...retrieved, keys, warnings };
}

function refusal(error: unknown): Resolution {
  if (!isProblem(error)) throw error;
  return { ok: false, status: refusalStatusOf(error), code: error.code, detail: error.message };
}
