import * as z from "zod";
import { parseInput } from "@/lib/core/parse-input";
import { invalidRequest } from "@/lib/core/problem";
import type { SigningKey } from "@/lib/did/signing-key";
import { isDid } from "@/lib/did/syntax";
import { asObject, isObject, type Json, type JsonObject } from "@/lib/json/value";
import { jsonText, rejectingWithProblem } from "./call";

export interface GeneratedKey {
  did: string;
  /** Keep this secret. Its `kid` says which DID it signs for. */
  privateJwk: Record<string, string>;
  /** For a `did:web`, publish this as its `did.json`. */
  didDocument: JsonObject;
  /** The public key as a JWK Set, for an agent card's `jku`. */
  jwks: { keys: JsonObject[] };
}

/** A private JWK, as a value or as JSON text, or all that `generateKey` gave. */
export type PrivateKey = GeneratedKey | object | string;

export interface Delegation {
  key: PrivateKey;
  /** The DID that receives the capabilities. */
  to: string;
  capabilities: string[];
  /** A duration such as "1h", or the time itself. */
  expires: string | Date;
  /** The chain that was delegated to the key's DID, root first. Without one, the key's DID is the root. */
  parent?: string[];
  /** A DID.is receipt or an IDProva token. The default is the parent's format, or else "receipt". */
  format?: "receipt" | "idprova";
  /** IDProva constraints. The parent's are carried over, and these may only tighten them. */
  constraints?: JsonObject;
  /** For IDProva: the one verifier that may accept the token. */
  audience?: string;
}

/**
 * Makes an Ed25519 key and its `did:key`, or with `did` a key for your own `did:web`.
 *
 * @example
 * const { did, privateJwk } = await generateKey();
 */
export function generateKey(options: { did?: string } = {}): Promise<GeneratedKey> {
  return rejectingWithProblem(async () => {
    const { didDocumentOf, generatePrivateJwk, keySetOf, readSigningKey } = await import(
      "@/lib/did/signing-key"
    );
    const privateJwk = await generatePrivateJwk(
      options.did === undefined ? undefined : await didWebOf(options.did),
    );
    const key = readSigningKey(privateJwk);
    return { did: key.did, privateJwk, didDocument: didDocumentOf(key), jwks: keySetOf(key) };
  });
}

/**
 * Delegates capabilities to a DID, and resolves to the whole chain, root first. It rejects a link that
 * would widen or outlast its parent. Nothing is contacted.
 *
 * @example
 * const chain = await issueDelegation({ key, to: agentDid, capabilities: ["mail:read"], expires: "1h" });
 */
export function issueDelegation(delegation: Delegation): Promise<string[]> {
  return rejectingWithProblem(async () => {
    const schema = z.strictObject({
      key: z.custom<PrivateKey>(Boolean, "is required"),
      to: z.string().trim().refine(isDid, "is not a DID, such as did:web:example.com"),
      capabilities: z.array(z.string().trim()).min(1, "must name at least one"),
      expires: z.union([z.string(), z.date()], 'must be a duration such as "1h", or a Date'),
      parent: z.array(z.string().trim()).optional(),
      format: z.enum(["receipt", "idprova"]).optional(),
      constraints: z.custom<JsonObject>(isObject, "must be an object").optional(),
      audience: z.string().min(1).optional(),
    });
    const { key, ...terms } = parseInput(schema, delegation);
    return (await import("@/lib/delegation/issue")).issueChain(await signingKeyOf(key), terms, new Date());
  });
}

/**
 * Signs an A2A agent card, and resolves to a copy with the signature. Verifiers find the key through its
 * DID or, with `jku`, in the key set at that URL.
 *
 * @example
 * const signed = await signAgentCard(card, { key, jku: "https://agent.example.com/jwks.json" });
 */
export function signAgentCard(
  card: string | object,
  options: { key: PrivateKey; jku?: string },
): Promise<JsonObject> {
  return rejectingWithProblem(async () => {
    const { signCard } = await import("@/lib/subjects/a2a/signature/sign");
    return (await signCard(jsonText(card, "The agent card"), await signingKeyOf(options?.key), options.jku))
      .card;
  });
}

export async function signingKeyOf(key: PrivateKey): Promise<SigningKey> {
  const { readSigningKey } = await import("@/lib/did/signing-key");
  const given = parseKey(jsonText(key, "The key"));
  return readSigningKey(asObject(given)?.privateJwk ?? given);
}

/** The parser's own message could quote the key. */
function parseKey(text: string): Json {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw invalidRequest("The key is not JSON. It should be a private JWK, as keygen writes.");
  }
}

async function didWebOf(given: string): Promise<string> {
  const did = (await import("@/lib/subjects/did/locator")).addressOf(given);
  if (!did.startsWith("did:web:")) throw invalidRequest("A key can be made for a did:web, or for a domain.");
  return did;
}
