import * as z from "zod";
import { problemDetailsSchema } from "@/lib/core/problem";
import { verdictSchema } from "@/lib/core/shapes";
import { SUBJECT_KINDS } from "@/lib/subjects";

const linksSchema = z
  .object({
    permalink: z.string(),
    page: z.string().describe("Shows the target's latest stored result"),
    feed: z.string().describe("Atom feed of the target's changes"),
    badge: z.string().nullable(),
    markdown: z.string().nullable().describe("The badge as a README snippet"),
    pinnedBadge: z
      .string()
      .nullable()
      .describe("A badge that says whether the target still matches this result"),
    pinnedMarkdown: z.string().nullable(),
  })
  .meta({ id: "Links" });
export type Links = z.infer<typeof linksSchema>;

/** What the service adds to every subject's result: when it was observed, and what became of it. */
export const provenanceShape = {
  kind: z.enum(SUBJECT_KINDS),
  target: z
    .string()
    .nullable()
    .describe("What was asked for, as its history is keyed; null for pasted input"),
  observedAt: z.string(),
  rulesVersion: z.string(),
  observationId: z.string().optional().describe("Present when the result was stored"),
  cached: z
    .boolean()
    .describe("True when another check stored this result: within the cooldown, or while this one ran"),
  private: z.boolean(),
  privateReason: z.string().nullable(),
  notStoredReason: z
    .string()
    .nullable()
    .describe("Set when a check should have been stored, and could not be"),
  targetId: z.string().optional().describe("Present when it was stored in a workspace"),
  selfReported: z
    .boolean()
    .optional()
    .describe("True when the reading was published by its owner, and not made by the service"),
  links: linksSchema.nullable(),
};
export type Provenance = z.infer<z.ZodObject<typeof provenanceShape>>;

/** A result of any kind. Its subject's own members are there too. */
export const anyResultSchema = verdictSchema.extend(provenanceShape).loose().meta({ id: "Result" });
export type AnyResult = z.infer<typeof verdictSchema> & Provenance;

export const failedResultSchema = verdictSchema
  .extend({ ...provenanceShape, status: z.literal("FAILED"), problem: problemDetailsSchema })
  .meta({ id: "FailedResult" });
export type FailedResult = z.infer<typeof failedResultSchema>;

export function isFailedResult(result: AnyResult): result is FailedResult {
  return "problem" in result;
}

/** Whether the target refused to be read without a login, or with the credential that was sent. */
export function needsLogin(result: AnyResult): boolean {
  if (isFailedResult(result)) return result.problem.code === "AUTH_REQUIRED";
  return "status" in result && result.status === "AUTH_REQUIRED";
}
