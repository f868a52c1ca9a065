import type * as z from "zod";
import { invalidRequest } from "./problem";
import { clip } from "./wording";

/** Validates what a caller gave. The refusal names the first few members at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, {
    error: (issue) =>
      issue.code === "invalid_type" && issue.input === undefined ? "is required" : undefined,
  });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => clip(path.length ? `${path.join(".")}: ${message}` : message, 300));
  throw invalidRequest(`${faults.map((fault) => fault.replace(/\.$/, "")).join("; ")}.`);
}
