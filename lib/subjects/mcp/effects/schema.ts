import * as z from "zod";

export const effectSchema = z.enum(["write", "network_egress", "system_execution"]);
export type Effect = z.infer<typeof effectSchema>;

export const citationSchema = z.object({
  pointer: z.string().describe("JSON Pointer into the tool definition."),
  excerpt: z.string().describe("The text at that place that the judgement rests on."),
  why: z.string(),
});

export type Citation = z.infer<typeof citationSchema>;

export const effectEvidenceSchema = citationSchema.extend({
  effect: z.enum([...effectSchema.options, "read_only"]),
});
export type EffectEvidence = z.infer<typeof effectEvidenceSchema>;
