import { z } from "zod";
import type { Finding } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";
import type { Tls } from "@/lib/net/types";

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
    wwwAuthenticate: z.string().nullable(),
    resourceMetadata: z.string().nullable().describe("URL of the protected resource metadata (RFC 9728)"),
    oauth: oauthReportSchema.nullable().describe("What OAuth discovery found; null when it found nothing"),
  })
  .meta({ id: "McpAuth" });
export type McpAuth = z.infer<typeof authSchema>;

export interface CapturedList {
  /** The exact text of each definition, in the server's order. Each is valid JSON, though not always an object. */
  items: string[];
  /** False whenever an item may be missing. A list that the server does not offer is empty and complete. */
  complete: boolean;
  /** A sentence that says why the list is not complete; null when it is. */
  stoppedBecause: string | null;
}

/** All that a server published, as plain JSON data. Nothing in it has been judged but the wire. */
export interface McpCapture {
  /** The URL as requested. Null offline and over stdio. */
  endpoint: string | null;
  /** Where redirects ended; the same as `endpoint` when there were none. */
  finalUrl: string | null;
  /** With `AUTH_REQUIRED`, `tools` or `prompts` is incomplete. The lists hold whatever came before the refusal. */
  status: "INSPECTED" | "AUTH_REQUIRED";
  /** Null when a login was asked for before any transport was settled. */
  mode: McpMode | null;
  negotiatedVersion: string | null;
  supportedVersions: string[];
  /** This and the next two are any JSON, as sent; null when absent. */
  serverInfo: Json;
  capabilities: Json;
  instructions: Json;
  tools: CapturedList;
  prompts: CapturedList;
  resources: CapturedList;
  resourceTemplates: CapturedList;
  auth: McpAuth;
  /** Set when the resources or their templates were refused for want of a login. */
  resourcesNeedLogin?: true;
  tls: Tls | null;
  transcript: TranscriptEntry[];
  /** Protocol deviations and OAuth faults: in a fixed order, with nothing that varies between checks. */
  findings: Finding[];
  /** To be handed back as `visit.memory` on the next check of this endpoint; null when nothing was learnt. */
  memory: Json;
}
