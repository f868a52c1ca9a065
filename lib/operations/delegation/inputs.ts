import * as z from "zod";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { useContextSchema } from "@/lib/delegation/constraints/constraint";
import { isDid } from "@/lib/did/syntax";
import type { JsonObject } from "@/lib/json/value";

const MAX_ENTRIES = 1000;

/** Cut short before its entries are checked, so that a huge list is refused at once. */
function boundedList<Entry extends z.ZodType>(
  entry: Entry,
  least = 0,
): z.ZodType<z.output<Entry>[], z.input<Entry>[]> {
  return z.preprocess(
    (list: z.input<Entry>[]) => (Array.isArray(list) ? list.slice(0, MAX_ENTRIES + 1) : list),
    z.array(entry).min(least, "may not be empty: leave it out to accept any").max(MAX_ENTRIES),
  );
}

export const did = z.string().trim().refine(isDid, "is not a DID, such as did:web:example.com");
export const token = z.string().trim();
export const tokens = boundedList(token);
export const tool = z
  .string()
  .min(1, "may not be empty")
  .max(LIMITS.targetLength)
  .describe("The capability or scope in question, such as `mail:send` or `mcp:tool:files:read`");
export const audience = z
  .string()
  .min(1)
  .optional()
  .describe("Who is verifying: an IDProva `aud` must match");
export const trustedRoots = boundedList(did, 1)
  .optional()
  .describe(
    "DIDs, one of which must be the first issuer. Without them the answer is advisory, since anyone can sign a valid chain.",
  );

const document = z.looseObject({ id: did.describe("The DID that the document is of") });

const didDocuments = z
  .union(
    [boundedList(document), document.transform((one) => [one]), z.record(did, document)],
    "must be a DID document with an id, or several in an array or keyed by DID",
  )
  .transform((given) =>
    keyDocuments(Array.isArray(given) ? given.map((one) => [one.id, one]) : Object.entries(given)),
  );

function keyDocuments(entries: [string, object][]): Map<string, JsonObject> {
  const documents = new Map<string, JsonObject>();
  for (const [id, one] of entries) {
    if (documents.has(id))
      throw new Problem("INVALID_REQUEST", `didDocuments has two documents for ${clip(id)}.`);
    if (Buffer.byteLength(JSON.stringify(one)) > LIMITS.documentBytes) {
      throw new Problem(
        "PAYLOAD_TOO_LARGE",
        `A DID document may be at most ${describeBytes(LIMITS.documentBytes)}.`,
      );
    }
    documents.set(id, one as JsonObject);
  }
  return documents;
}

export const chainShape = {
  chain: tokens.describe(
    "Compact JWS tokens, root first: up to 8 DID.is receipts or 5 IDProva tokens, and 1 MiB in all",
  ),
  trustedRoots,
  audience,
  at: z
    .union(
      [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute })],
      "must be an ISO time with a zone, such as 2026-11-11T10:39:00Z",
    )
    .transform((time) => new Date(time))
    .optional()
    .describe("Judge at this time instead of now: ISO 8601 with a zone, such as `2026-11-11T10:39:00Z`"),
  didDocuments: didDocuments
    .optional()
    .describe(
      "Used instead of resolving these DIDs: one document, an array or an object keyed by DID. Each may be 1 MiB.",
    ),
};

export const useShape = {
  context: useContextSchema.optional().describe("What constraints are evaluated against"),
  enforcedByCaller: boundedList(z.string())
    .optional()
    .describe("Constraints, by name, that the caller enforces where they cannot be evaluated here"),
};
