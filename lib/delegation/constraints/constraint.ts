import * as z from "zod";
import type { Json } from "@/lib/json/value";

export const MAX_ENTRIES = 256;

export const trustLevelSchema = z.enum(["L0", "L1", "L2", "L3", "L4"]);
export const trustNumberSchema = z.int().min(0).max(100);
export const countrySchema = z.string().regex(/^[A-Za-z]{2}$/, "Expected a two-letter country code");

export const useContextSchema = z.strictObject({
  ip: z
    .union([z.ipv4(), z.ipv6()], "Expected an IP address")
    .optional()
    .describe("The address that the agent calls from"),
  country: countrySchema.optional().describe("ISO 3166-1 alpha-2"),
  server: z.string().min(1).optional().describe("Host name of the server that is being called"),
  trustLevel: z
    .union([trustLevelSchema, trustNumberSchema], "Expected L0 to L4, or a whole number up to 100")
    .optional()
    .describe("The agent's level, as the caller has established it"),
  configHash: z.string().min(1).optional().describe("Hash of the configuration that the agent runs"),
});
export type UseContext = z.infer<typeof useContextSchema>;

/** One use of a chain. */
export interface Use extends UseContext {
  at: Date;
  /** The leaf token's `configAttestation`. */
  attested: string | undefined;
}

/** `met` is null when it cannot be decided. */
export interface Evaluation {
  met: boolean | null;
  detail: string;
}

/** One kind of constraint. IDProva's specification and its code name most kinds differently. */
export interface Kind<Limit = unknown> {
  /** The schema of each name that sets it. */
  spellings: Record<string, z.ZodType<Limit>>;
  /** Whether a child may leave this value out, because it restricts nothing. */
  isOpen?(limit: Limit): boolean;
  /** Its spellings are separate limits that work together, so one can stand in for another that is left out. */
  cumulative?: true;
  /** Whether `child` allows nothing that `parent` does not; null when that cannot be decided. */
  narrows(child: Limit, parent: Limit): boolean | null;
  evaluate(limit: Limit, use: Use): Evaluation;
}

export interface Constraint {
  name: string;
  value: Json;
  kind: Kind;
  /** `value` as its kind reads it. */
  limit: unknown;
}

export function listOf<Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z.array(entry).max(MAX_ENTRIES);
}

export const NOT_REQUIRED: Evaluation = { met: true, detail: "It is not required." };

export function lacks(member: keyof UseContext): Evaluation {
  return { met: null, detail: `The request has no context.${member}.` };
}

/**
 * A list of what is allowed. IDProva's code reads an empty one as allowing everything, and its
 * specification as allowing nothing. So an empty list never narrows, and cannot be evaluated.
 */
export function allowList<Entry>(kind: Kind<Entry[]>): Kind<Entry[]> {
  return {
    spellings: kind.spellings,
    isOpen: (entries) => entries.length === 0,
    narrows: (child, parent) => child.length > 0 && kind.narrows(child, parent),
    evaluate: (entries, use) =>
      entries.length > 0
        ? kind.evaluate(entries, use)
        : { met: null, detail: "The list is empty, which can mean that all is allowed or that nothing is." },
  };
}
