import * as z from "zod";

export const checkStatusSchema = z.enum(["PASS", "WARN", "FAIL", "SKIP"]);
export type CheckStatus = z.infer<typeof checkStatusSchema>;

export const checkSchema = z
  .object({ id: z.string(), label: z.string(), status: checkStatusSchema, detail: z.string() })
  .meta({ id: "Check" });
export type Check = z.infer<typeof checkSchema>;

/** Mildest first. */
export const FINDING_SEVERITIES = ["info", "low", "medium", "high"] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

export const findingSchema = z
  .object({
    rule: z.string(),
    category: z.enum(["risk", "annotation", "conformance", "policy"]),
    severity: z.enum(FINDING_SEVERITIES),
    subject: z.string().describe("What it is about, such as a tool's name"),
    pointer: z.string().describe("JSON Pointer to the place, within the subject's definition or document"),
    excerpt: z.string(),
    why: z.string(),
    fix: z.string(),
    span: z
      .object({ start: z.number().int(), end: z.number().int() })
      .optional()
      .describe("UTF-16 offsets of the match within the string at `pointer`"),
    decoded: z.string().optional().describe("What concealed text says"),
  })
  .meta({ id: "Finding" });
export type Finding = z.infer<typeof findingSchema>;

/** Mildest first. */
export const CHANGE_SEVERITIES = ["cosmetic", "review", "breaking", "security"] as const;
export type ChangeSeverity = (typeof CHANGE_SEVERITIES)[number];

const changeSchema = z
  .object({
    subject: z.string(),
    pointer: z.string(),
    before: z.unknown().describe("The earlier value; null when there was none"),
    after: z.unknown().describe("The later value; null when there is none"),
    severity: z.enum(CHANGE_SEVERITIES),
    summary: z.string(),
    ignoredBecause: z.string().optional().describe("Why a policy counts this change as cosmetic"),
  })
  .meta({ id: "Change" });
export type Change = z.infer<typeof changeSchema>;

export const driftStatusSchema = z.enum([
  "FIRST_OBSERVATION",
  "UNCHANGED",
  "EQUIVALENT",
  "CHANGED",
  "NOT_COMPARABLE",
]);
export type DriftStatus = z.infer<typeof driftStatusSchema>;

export const driftSchema = z
  .object({
    status: driftStatusSchema,
    added: z.array(z.string()),
    removed: z.array(z.string()),
    changed: z.array(z.string()),
    severity: z.enum(CHANGE_SEVERITIES).nullable(),
    changes: z.array(changeSchema),
    previousObservedAt: z.string().nullable(),
    previousInventoryHash: z.string().nullable(),
    previousObservationId: z.string().nullable(),
    lastChangedAt: z.string().nullable().describe("When a check last found this target changed"),
    reason: z
      .string()
      .nullable()
      .describe("Why it is NOT_COMPARABLE, or else what the comparison did not cover"),
  })
  .meta({ id: "Drift" });
export type Drift = z.infer<typeof driftSchema>;

/** What every inspection says, whatever its subject. */
export const verdictSchema = z.object({
  headline: z.string(),
  checks: z.array(checkSchema),
  findings: z.array(findingSchema),
  limitations: z.array(z.string()),
  drift: driftSchema,
});
export type Verdict = z.infer<typeof verdictSchema>;

export function isAtLeast(severity: FindingSeverity, floor: FindingSeverity): boolean {
  return FINDING_SEVERITIES.indexOf(severity) >= FINDING_SEVERITIES.indexOf(floor);
}

/** A risk finding that is grave enough to bear on a verdict. */
export function isRiskSignal({ category, severity }: Finding): boolean {
  return category === "risk" && isAtLeast(severity, "medium");
}
