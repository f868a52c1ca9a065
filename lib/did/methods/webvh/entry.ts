import { hash } from "node:crypto";
import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import { clip, plural } from "@/lib/core/wording";
import { parseStrictJson } from "@/lib/json/parse";
import { asString, countValues, isObject, type JsonObject } from "@/lib/json/value";
import { proofInput } from "../../data-integrity";
import { fromMultibase, toMultibase } from "../../encoding";
import { keyFromMultibase } from "../../keys";
import { InvalidDocument } from "../../problem";
import { verifySignature } from "../../signature";

const VERSION = "did:webvh:1.0";
/** These bound the signatures that one log can ask to have verified. */
const MAX_ENTRIES = 1000;
const MAX_PROOFS = 4;
/** An entry is canonicalised once for each proof. This is twice what its document may hold. */
const MAX_VALUES = 20_000;

const strings = z.array(z.string());

/** Null switches a parameter off. Early writers used it where the specification now has [] or {}. */
const entrySchema = z.object({
  versionId: z.string(),
  versionTime: z.iso.datetime({ offset: true }).regex(/(Z|\+00:00)$/, "must be in UTC"),
  parameters: z.object({
    method: z.literal(VERSION).optional(),
    scid: z.string().optional(),
    updateKeys: strings.nullish(),
    nextKeyHashes: strings.nullish(),
    portable: z.boolean().nullish(),
    deactivated: z.boolean().nullish(),
    witness: z
      .object({
        threshold: z.coerce.number().int().optional(),
        witnesses: z.array(z.object({ id: z.string() })).optional(),
      })
      .nullish(),
  }),
  state: z.object({ id: z.string() }),
  proof: z.preprocess(
    (proof) => [proof].flat(),
    z.array(z.custom<JsonObject>(isObject)).min(1).max(MAX_PROOFS),
  ),
});

/** `raw` is the line as served: hashes and proofs cover members that the schema does not know. */
export type Entry = z.infer<typeof entrySchema> & { raw: JsonObject };

/** Each entry is parsed only when it is asked for. */
export function* parseLog(text: string): Iterable<Entry> {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  if (lines.length > MAX_ENTRIES) {
    throw new Problem("PAYLOAD_TOO_LARGE", `The did:webvh log has more than ${MAX_ENTRIES} entries.`);
  }
  for (const [index, line] of lines.entries()) yield parseEntry(line, index);
}

function parseEntry(line: string, index: number): Entry {
  const raw = parseStrictJson(line, { what: `Entry ${index + 1} of the did:webvh log` });
  if (!isObject(raw) || !isObject(raw.parameters)) {
    throw new Problem("INVALID_DOCUMENT", `Line ${index + 1} of the did:webvh log is not a log entry.`);
  }
  if (countValues(raw) > MAX_VALUES) {
    throw new Problem(
      "PAYLOAD_TOO_LARGE",
      `Entry ${index + 1} of the did:webvh log has more than ${plural(MAX_VALUES, "JSON value")}.`,
    );
  }
  const { method } = raw.parameters;
  if (index === 0 && typeof method === "string" && method !== VERSION) {
    throw new Problem(
      "METHOD_NOT_SUPPORTED",
      `The log is of ${clip(method, 40)}. Only ${VERSION} is verified.`,
    );
  }
  const { data, error } = entrySchema.safeParse(raw);
  if (data) return { ...data, raw };
  throw brokenAt(index, `its ${error.issues[0]?.path.join(".")} is wrong (${error.issues[0]?.message}).`);
}

export function brokenAt(index: number, reason: string): InvalidDocument {
  return new InvalidDocument(`Entry ${index + 1} of the did:webvh log fails: ${reason}`);
}

/** SHA-256, as a base58btc multihash. */
export function multihash(text: string): string {
  return toMultibase(Uint8Array.of(0x12, 0x20, ...hash("sha256", text, "buffer"))).slice(1);
}

/** The multikey of the did:key that a proof claims to be from; empty when it claims none. */
export function claimedKey(proof: JsonObject): string {
  return /^did:key:(\w+)(#\1)?$/.exec(asString(proof.verificationMethod) ?? "")?.[1] ?? "";
}

/** Whether `claimedKey` really made this eddsa-jcs-2022 proof. */
export function proofHolds(content: JsonObject, proof: JsonObject): boolean {
  const { type, cryptosuite, proofPurpose } = proof;
  if (
    type !== "DataIntegrityProof" ||
    cryptosuite !== "eddsa-jcs-2022" ||
    proofPurpose !== "assertionMethod"
  ) {
    return false;
  }
  const read = keyFromMultibase(claimedKey(proof));
  const signature = fromMultibase(asString(proof.proofValue) ?? "");
  const input = proofInput(content, proof);
  return (
    read.ok && signature !== null && input !== null && verifySignature("EdDSA", read.key, input, signature).ok
  );
}
