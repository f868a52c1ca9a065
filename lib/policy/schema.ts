import * as z from "zod";
import { FINDING_SEVERITIES } from "@/lib/core/shapes";
import { effectSchema } from "@/lib/subjects/mcp/effects/schema";

export const FAIL_ON = [...FINDING_SEVERITIES, "none"] as const;
export const FAIL_ON_CHANGE = ["review", "breaking", "security"] as const;

const globSchema = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(500)
  .regex(/^[^!]/, "cannot start with !. List exceptions in allowTools")
  .refine((glob) => !/\{[^}]*\//.test(glob), "cannot hold a / within braces. Write one glob for each server");

const ignoredChangeSchema = z.strictObject({
  tool: globSchema.describe(
    'A glob over `tool` or `server/tool`, or a subject such as "server instructions".',
  ),
  pointer: z
    .string()
    .trim()
    .regex(/^(\/|$)/, "must be a JSON Pointer, such as /description")
    .describe("A JSON Pointer into the definition. It covers everything beneath it."),
  reason: z.string().trim().min(1, "must not be empty").describe("Shown beside each change that is ignored."),
});

export const policySchema = z
  .strictObject({
    $schema: z.string().optional().describe("Where an editor finds this schema. It is never fetched."),
    denyEffects: z
      .array(z.enum([...effectSchema.options, "destructive"]))
      .optional()
      .describe("Denies every tool that appears to have one of these effects, or whose author declares it."),
    denyTools: z
      .array(globSchema)
      .optional()
      .describe("Denies tools, by globs over `tool` or `server/tool`."),
    allowTools: z.array(globSchema).optional().describe("Exceptions to denyEffects and denyTools."),
    maxTokens: z.int().min(0).optional().describe("The most that one server's tool list may cost a model."),
    failOn: z.enum(FAIL_ON).optional().describe("The mildest finding that fails. The default is high."),
    failOnChange: z
      .enum(FAIL_ON_CHANGE)
      .optional()
      .describe("The mildest change that fails. The default is review."),
    ignoreChanges: z
      .array(ignoredChangeSchema)
      .optional()
      .describe("Fields that may change freely. A security change is never ignored."),
  })
  .meta({ title: "Agentprint policy" });

/** What a team allows its MCP servers. Every member is optional. */
export type Policy = z.infer<typeof policySchema>;

/** The content of public/policy.schema.json. */
export function policyJsonSchema(): object {
  return z.toJSONSchema(policySchema, { target: "draft-7" });
}
