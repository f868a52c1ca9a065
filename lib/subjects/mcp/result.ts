import * as z from "zod";
import { driftStatusSchema, findingSchema, verdictSchema } from "@/lib/core/shapes";
import { isObject, type Json } from "@/lib/json/value";
import { tlsSchema } from "@/lib/net/types";
import { authSchema, mcpModeSchema, transcriptEntrySchema } from "./capture/types";
import { citationSchema, effectEvidenceSchema, effectSchema } from "./effects/schema";

const anyJson = z.unknown() as z.ZodType<Json>;
const jsonObject = z.record(z.string(), anyJson);
const text = z.string().nullable();
const count = z.number().int();

const toolClassSchema = z.enum(["read_only", ...effectSchema.options]);
export type ToolClass = z.infer<typeof toolClassSchema>;

const listedItemSchema = z.object({
  name: z.string().describe("Empty when the definition has no name that is a string"),
  label: z.string().describe("The `subject` of its findings and changes; never empty"),
  title: text,
  description: text,
});

const mcpToolSchema = listedItemSchema
  .extend({
    inputSchema: anyJson.describe("As sent, whatever its shape; null when absent"),
    outputSchema: anyJson.describe("As sent, whatever its shape; null when absent"),
    annotations: jsonObject.nullable().describe("The server's own claims"),
    otherMembers: anyJson.describe(
      "Members that the fields above do not hold, as sent; the whole definition when it is no object",
    ),
    parameters: z.array(z.string()),
    definitionSha256: z.string(),
    schemaSha256: text.describe("Null when there is no `inputSchema`"),
    effects: z.array(effectSchema),
    evidence: z.array(effectEvidenceSchema),
    confident: z.boolean().describe("False when `effects` is a guess"),
    heuristicClass: toolClassSchema,
    shownClass: toolClassSchema.describe(
      "`heuristicClass`, but never `read_only` if the author says that it writes",
    ),
    destructive: z
      .boolean()
      .describe("Can delete or overwrite data, by its definition or its `destructiveHint`"),
    destructiveEvidence: citationSchema.nullable(),
    declaredClass: z.enum(["read_only", "write"]).nullable().describe("By `readOnlyHint`; null is no claim"),
    annotationMismatch: z.boolean().describe("Claims to be read-only, yet appears to write or run code"),
    riskSignals: z.array(z.string()).describe("Rule ids of its medium and high risk findings"),
    findings: z.array(findingSchema).describe("Its own findings, which the result's list also holds"),
    tokenEstimate: count,
    drift: z.enum([...driftStatusSchema.options, "ADDED"]),
  })
  .meta({ id: "McpTool" });
export type McpTool = z.infer<typeof mcpToolSchema>;

const mcpPromptSchema = listedItemSchema
  .extend({
    arguments: z.array(z.object({ name: z.string(), description: text, required: z.boolean() })),
    definitionSha256: z.string(),
    definition: anyJson.describe("As sent"),
  })
  .meta({ id: "McpPrompt" });
export type McpPrompt = z.infer<typeof mcpPromptSchema>;

const mcpResourceSchema = listedItemSchema
  .extend({
    uri: text.describe("Of a resource"),
    uriTemplate: text.describe("Of a template"),
    mimeType: text,
    definition: anyJson.describe("As sent"),
  })
  .meta({ id: "McpResource" });
export type McpResource = z.infer<typeof mcpResourceSchema>;

const mcpSkillSchema = listedItemSchema
  .extend({
    uri: text.describe("Of its SKILL.md"),
    frontmatter: anyJson.describe("As sent; null when absent"),
    resources: anyJson.describe('Its files with their digests, or "dynamic", as sent; null when absent'),
    definitionSha256: z.string(),
    definition: anyJson.describe("As sent"),
  })
  .meta({ id: "McpSkill" });
export type McpSkill = z.infer<typeof mcpSkillSchema>;

export const mcpResultSchema = verdictSchema.extend({
  endpoint: text.describe("Null for a posted list or a local command"),
  finalUrl: text.describe("Where redirects ended; the endpoint when there were none"),
  status: z.enum(["INSPECTED", "AUTH_REQUIRED"]),
  mode: mcpModeSchema.nullable().describe("Null when a login was asked for before a transport was settled"),
  negotiatedVersion: text,
  supportedVersions: z.array(z.string()),
  serverInfo: jsonObject.nullable().describe("Self-reported"),
  capabilities: jsonObject.nullable(),
  instructions: text,
  tools: z.array(mcpToolSchema),
  prompts: z.array(mcpPromptSchema),
  resources: z.array(mcpResourceSchema),
  resourceTemplates: z.array(mcpResourceSchema),
  skills: z.array(mcpSkillSchema),
  inventoryHash: text.describe("Null unless every tool was listed"),
  surfaceHash: text.describe(
    "Covers tools, prompts, instructions, templates, skills, ui:// resources and a redirect to another origin; null unless every tool and prompt was listed",
  ),
  inventoryComplete: z.boolean().describe("Whether every tool and prompt was listed"),
  classCounts: z.object({ read_only: count, write: count, network_egress: count, system_execution: count }),
  destructiveCount: count.describe("How many tools are `destructive`"),
  tokenEstimate: count.describe("About how many tokens the tool list costs a model"),
  auth: authSchema,
  tls: tlsSchema.nullable(),
  transcript: z.array(transcriptEntrySchema),
});
export type McpResult = z.infer<typeof mcpResultSchema>;

/** The tool as the server sent it: what the pointers of its findings, evidence and changes point into. */
export function definitionOf(tool: Omit<McpTool, "drift" | "shownClass">): Json {
  if (!isObject(tool.otherMembers)) return tool.otherMembers;
  const { name, title, description, inputSchema, outputSchema, annotations } = tool;
  const known = { name: name || null, title, description, inputSchema, outputSchema, annotations };
  const present = Object.entries(known).filter(([, value]) => value !== null);
  return { ...Object.fromEntries(present), ...tool.otherMembers };
}
