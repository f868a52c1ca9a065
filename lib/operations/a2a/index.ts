import * as z from "zod";
import { provenanceShape } from "@/lib/check/provenance";
import { requestHeadersSchema } from "@/lib/check/request-headers";
import { a2aResultSchema } from "@/lib/subjects/a2a/result";
import { a2aSubject } from "@/lib/subjects/a2a/subject";
import { analyse, inspect } from "../inspect";
import { defineOperation } from "../operation";

const output = a2aResultSchema.extend(provenanceShape).meta({ id: "A2aInspection" });

const url = z
  .string()
  .describe("The agent's HTTPS origin, a path under it, or the URL of its card, of at most 2,048 characters");

export const inspectA2a = defineOperation({
  summary: "Find and inspect an A2A agent card, and store the observation",
  cost: "check",
  input: z.object({ url }),
  output,
  run: (input, context) => inspect(a2aSubject, input.url, context),
});

export const inspectA2aPrivately = defineOperation({
  summary: "Inspect an A2A agent card privately. It is stored only in your workspace, if you send its key",
  cost: "check",
  input: z.strictObject({ url, headers: requestHeadersSchema.optional() }),
  output,
  run: (input, context) =>
    inspect(a2aSubject, input.url, context, {
      credentials: input.headers,
      privateReason: "You asked for a private check.",
    }),
});

export const analyzeA2a = defineOperation({
  summary: "Judge a posted agent card. Nothing is stored, and only its signing keys are fetched",
  cost: "check",
  input: z.strictObject({
    card: z.string().describe("The agent card, as JSON text"),
    jwks: z.string().optional().describe("A JWK Set, as JSON text. With it, no key is fetched."),
  }),
  output,
  run: ({ card, jwks }, context) => analyse(a2aSubject, { text: card, jwks }, context),
});

export const a2aOperations = { inspectA2a, inspectA2aPrivately, analyzeA2a };
