import * as z from "zod";
import { worstFirst } from "@/lib/core/ranking";
import { type Drift, driftSchema } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { SUBJECT_KINDS } from "@/lib/subjects";

export const watchEventSchema = z
  .object({
    type: z
      .enum(["watch.created", "target.changed", "target.not_comparable", "target.recovered"])
      .describe("What happened. `target.not_comparable` comes once for each outage or dead credential."),
    timestamp: z.string().describe("When it happened, in ISO 8601"),
    data: z
      .object({
        watchId: z.string().describe("The watch's `id`"),
        kind: z.enum(SUBJECT_KINDS).describe("What kind of target it is"),
        target: z.string().describe("Its address or published name, with any credential blanked"),
        summary: z.string().describe("What happened, in a sentence or two"),
        observationId: z.string().nullable().describe("The stored result behind it, if there is one"),
        url: z.string().describe("The page that shows it"),
        drift: driftSchema.optional().describe("For target.changed"),
        truncated: z
          .boolean()
          .optional()
          .describe("The drift was too large to send whole: `url` has all of it"),
        reason: z.string().optional().describe("For target.not_comparable"),
        needsLogin: z.boolean().optional().describe("The target asks for a login, so its tools are not seen"),
        selfReported: z.boolean().optional().describe("The readings are published by the target's owner"),
      })
      .describe("The watch, its target and what was found"),
  })
  .meta({ id: "WatchEvent" });
export type WatchEvent = z.infer<typeof watchEventSchema>;

const MAX_DRIFT_LENGTH = 100_000;
const KEPT_WHEN_TRUNCATED = 50;

/** Receivers refuse large bodies, and a refused alert is worse than a shortened one. */
export function sendableDrift(drift: Drift): { drift: Drift; truncated: boolean } {
  if (JSON.stringify(drift).length <= MAX_DRIFT_LENGTH) return { drift, truncated: false };
  const names = (list: string[]): string[] => list.slice(0, KEPT_WHEN_TRUNCATED).map((name) => clip(name));
  const changes = worstFirst(drift.changes)
    .slice(0, KEPT_WHEN_TRUNCATED)
    .map(({ subject, pointer, severity, summary }) => ({
      subject: clip(subject),
      pointer: clip(pointer),
      severity,
      summary: clip(summary, 400),
      before: null,
      after: null,
    }));
  return {
    drift: {
      ...drift,
      added: names(drift.added),
      removed: names(drift.removed),
      changed: names(drift.changed),
      changes,
    },
    truncated: true,
  };
}
