import * as z from "zod";
import { provenanceShape } from "@/lib/check/provenance";
import { stageExample } from "@/lib/subjects/did/examples";
import { IDENTITY_EXAMPLES } from "@/lib/subjects/did/examples/list";
import { didDocumentSchema, identityResultSchema } from "@/lib/subjects/did/result";
import { identitySubject } from "@/lib/subjects/did/subject";
import { analyse, inspect } from "../inspect";
import { defineOperation } from "../operation";

const output = identityResultSchema.extend(provenanceShape).meta({ id: "IdentityInspection" });
export type IdentityInspection = z.infer<typeof output>;

export const inspectDid = defineOperation({
  summary: "Resolve a DID, check its keys and services, and store the observation",
  cost: "check",
  input: z.object({
    did: z.string().describe("A DID, or a domain, which is taken as did:web. At most 2,048 characters."),
  }),
  output,
  run: ({ did }, context) => inspect(identitySubject, did, context),
});

export const analyzeDid = defineOperation({
  summary: "Judge a DID document without contacting anything",
  cost: "check",
  input: z.object({
    document: z
      .union([didDocumentSchema, z.string().describe("The same, as JSON text")], "must be a DID document")
      .describe("A DID document, as an object or as JSON text, of at most 1 MiB"),
  }),
  output,
  run: ({ document }, context) =>
    analyse(
      identitySubject,
      { text: typeof document === "string" ? document : JSON.stringify(document) },
      context,
    ),
});

const inspectExampleDid = defineOperation({
  summary: "Inspect a made-up identity, on a network that opens no connection",
  cost: "read",
  input: z.object({ example: z.enum(IDENTITY_EXAMPLES.map(({ id }) => id)) }),
  output,
  run({ example }, context) {
    const { did, net } = stageExample(example, context.now());
    return inspect(identitySubject, did, { ...context, net, store: null });
  },
});

export const identityOperations = { inspectDid, analyzeDid, inspectExampleDid };
