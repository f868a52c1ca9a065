import * as z from "zod";
import { findingSchema } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";
import { tlsSchema } from "@/lib/net/types";
import type { Visit } from "@/lib/subjects/subject";

export const mcpModeSchema = z.enum(["STATELESS", "SESSION", "SSE", "STDIO", "OFFLINE"]);
export type McpMode = z.infer<typeof mcpModeSchema>;

export const transcriptEntrySchema = z
  .object({
    method: z.string().describe("The JSON-RPC method, or GET for the opening of an event stream"),
    httpStatus: z.number().int().nullable().describe("Null when no HTTP answer came, and over stdio"),
    latencyMs: z.number().int(),
    outcome: z.string().describe("`ok`, or what came instead"),
  })
  .meta({ id: "McpTranscriptEntry" });
export type TranscriptEntry = z.infer<typeof transcriptEntrySchema>;

const authorizationServerSchema = z
  .object({
    issuer: z.string().describe("As the resource metadata names it"),
    metadataUrl: z.string().nullable().describe("Where its metadata was found; null when it was not"),
    issuerMatch: z
      .enum(["EXACT", "TRAILING_SLASH", "MISMATCH"])
      .nullable()
      .describe("How the metadata's own `issuer` compares; null without metadata"),
    authorizationEndpoint: z.string().nullable(),
    tokenEndpoint: z.string().nullable(),
    pkce: z.enum(["S256", "NO_S256", "NOT_ADVERTISED"]).nullable().describe("Null without metadata"),
    registration: z
      .array(z.enum(["CLIENT_ID_METADATA_DOCUMENT", "DYNAMIC"]))
      .describe("The advertised ways to get a client id. With none, a client must be registered beforehand"),
  })
  .meta({ id: "McpAuthorizationServer" });
export type AuthorizationServer = z.infer<typeof authorizationServerSchema>;

const oauthReportSchema = z
  .object({
    resource: z.string().nullable().describe("The resource metadata's `resource`"),
    resourceMatch: z
      .enum(["EXACT", "PARENT", "MISMATCH"])
      .nullable()
      .describe("How `resource` compares with the endpoint; null without resource metadata"),
    scopes: z.array(z.string()).describe("From the challenge, or else from the metadata"),
    authorizationServers: z
      .array(authorizationServerSchema)
      .describe("Looked up only when listing needs a login"),
  })
  .meta({ id: "McpOAuth" });
export type OAuthReport = z.infer<typeof oauthReportSchema>;

export const authSchema = z
  .object({
    required: z
      .boolean()
      .describe("Whether listing was refused for want of a login. Calls may need one anyway"),
    credentialsRefused: z.boolean().optional().describe("Whether that refusal met credentials that you sent"),
    wwwAuthenticate: z.string().nullable(),
    resourceMetadata: z.string().nullable().describe("URL of the protected resource metadata (RFC 9728)"),
    oauth: oauthReportSchema.nullable().describe("What OAuth discovery found; null when it found nothing"),
  })
  .meta({ id: "McpAuth" });
export type McpAuth = z.infer<typeof authSchema>;

const anyJson = z.unknown() as z.ZodType<Json>;

const capturedListSchema = z.object({
  items: z
    .array(z.string())
    .describe(
      "The exact text of each definition, in the server's order. Each is valid JSON, though not always an object",
    ),
  complete: z
    .boolean()
    .describe(
      "False whenever an item may be missing. A list that the server does not offer is empty and complete",
    ),
  stoppedBecause: z
    .string()
    .nullable()
    .describe("A sentence that says why the list is not complete; null when it is"),
});
export type CapturedList = z.infer<typeof capturedListSchema>;

const basicViewSchema = z.object({
  tools: z.array(z.string()).describe("The exact text of each tool"),
  prompts: z.array(z.string()).describe("The exact text of each prompt"),
  instructions: anyJson.describe("Any JSON, as sent; null when absent"),
});
/** What a client that declares no capabilities is shown. */
export type BasicView = z.infer<typeof basicViewSchema>;

export const mcpCaptureSchema = z.object({
  endpoint: z.string().nullable().describe("The URL as requested. Null offline and over stdio"),
  finalUrl: z
    .string()
    .nullable()
    .describe("Where redirects ended; the same as `endpoint` when there were none"),
  status: z
    .enum(["INSPECTED", "AUTH_REQUIRED"])
    .describe(
      "With `AUTH_REQUIRED`, `tools` or `prompts` is incomplete. The lists hold whatever came before the refusal",
    ),
  mode: mcpModeSchema.nullable().describe("Null when a login was asked for before any transport was settled"),
  negotiatedVersion: z
    .string()
    .nullable()
    .describe("The protocol revision that was spoken, such as `2025-11-25`"),
  supportedVersions: z.array(z.string()).describe("The revisions that the server says it speaks"),
  serverInfo: anyJson.describe("Any JSON, as sent; null when absent"),
  capabilities: anyJson.describe("Any JSON, as sent; null when absent"),
  instructions: anyJson.describe("Any JSON, as sent; null when absent"),
  tools: capturedListSchema.describe("From `tools/list`"),
  prompts: capturedListSchema.describe("From `prompts/list`"),
  resources: capturedListSchema.describe("From `resources/list`"),
  resourceTemplates: capturedListSchema.describe("From `resources/templates/list`"),
  skills: capturedListSchema.describe("The skills that the server offers"),
  meta: z.array(anyJson).describe("Each different `_meta` of the handshake and of the lists' pages"),
  basicView: basicViewSchema
    .optional()
    .describe("What a client with no capabilities is shown, where that was read and differs"),
  auth: authSchema.describe("What the server said of logging in"),
  resourcesNeedLogin: z
    .literal(true)
    .optional()
    .describe("Set when the resources, their templates or the skills were refused for want of a login"),
  tls: tlsSchema.nullable().describe("The connection's certificate; null without TLS"),
  transcript: z.array(transcriptEntrySchema).describe("Each request that was made, in order"),
  findings: z
    .array(findingSchema)
    .describe(
      "Protocol deviations and OAuth faults: in a fixed order, with nothing that varies between checks",
    ),
  memory: anyJson.describe("What speeds up the next check of this endpoint; null when nothing was learnt"),
});
/** All that a server published, as plain JSON data. Only the way it spoke the protocol has been judged. */
export type McpCapture = z.infer<typeof mcpCaptureSchema>;

/** The part of a visit that a capture needs over every transport. */
export type CaptureContext = Pick<Visit, "signal" | "progress" | "memory" | "timeoutMs">;
