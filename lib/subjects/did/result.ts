import * as z from "zod";
import { checkSchema, checkStatusSchema, driftStatusSchema, verdictSchema } from "@/lib/core/shapes";
import { RELATIONSHIPS } from "@/lib/did/relationships";
import type { JsonObject } from "@/lib/json/value";

const text = z.string().nullable();

export const didDocumentSchema = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject, JsonObject>;

const keySchema = z
  .object({
    id: z.string(),
    type: text.describe("The verification method's type"),
    keyType: text.describe("Such as Ed25519; null when the key cannot be used"),
    thumbprint: text.describe("RFC 7638, SHA-256"),
    controller: text,
    relationships: z.array(z.enum(RELATIONSHIPS)),
    status: checkStatusSchema,
    detail: z.string(),
    firstSeenAt: text.describe("When this service first saw the key in this DID's document"),
    seenForDays: z.number().int().nullable(),
    pointer: z.string(),
  })
  .meta({ id: "IdentityKey" });
export type IdentityKey = z.infer<typeof keySchema>;

const linkSchema = z.object({
  status: z.enum(["SAME_DOMAIN", "SIGNED_CARD", "DOMAIN_LINKAGE", "CLAIMED", "NOT_CHECKED"]),
  detail: z.string(),
});
export type Link = z.infer<typeof linkSchema>;

const inspectionSchema = z.object({
  kind: z.enum(["mcp", "a2a"]),
  headline: z.string(),
  drift: driftStatusSchema,
});

const serviceSchema = z
  .object({
    id: z.string(),
    type: z.string().describe("As the document spells it"),
    endpoint: text.describe("Null when serviceEndpoint holds no address"),
    status: checkStatusSchema.describe("The worst of its checks; SKIP when it was not contacted"),
    checks: z.array(checkSchema),
    link: linkSchema
      .nullable()
      .describe("Whether the endpoint answers to this DID; null with no web endpoint"),
    observationId: text.describe("Of the stored MCP or A2A inspection that it led to"),
    inspection: inspectionSchema.nullable(),
    pointer: z.string(),
  })
  .meta({
    id: "IdentityService",
    description: "An entry with several endpoints or recognised types is listed once for each.",
  });
export type IdentityService = z.infer<typeof serviceSchema>;

const messagingSchema = z.object({
  endpoint: text.describe("Null when no one endpoint would take it"),
  serviceDid: text,
  statement: z.string(),
});
export type Messaging = z.infer<typeof messagingSchema>;

export const identityResultSchema = verdictSchema.extend({
  did: z.string(),
  document: didDocumentSchema,
  source: z.enum(["identifier", "web", "registry", "supplied"]),
  documentUrl: text,
  servedBy: text.optional().describe("The origin that served the document, after redirects"),
  updateKeys: z.array(z.string()).optional().describe("Of a did:webvh: the keys that may change it"),
  surfaceHash: z.string().optional().describe("Of all that drift compares"),
  trustLevel: text.describe("The IDProva trust level that the document claims"),
  keys: z.array(keySchema),
  services: z.array(serviceSchema),
  messaging: messagingSchema.describe("Where an ANP message to this DID would go"),
});
export type IdentityResult = z.infer<typeof identityResultSchema>;

export function leadsBackToDid(link: Link | null): boolean {
  return link !== null && link.status !== "CLAIMED" && link.status !== "NOT_CHECKED";
}

/** A service can fail on what its entry says, so its status alone does not tell this. */
export function wasNotContacted({ status, checks }: Pick<IdentityService, "status" | "checks">): boolean {
  return status === "SKIP" || checks.some(({ id }) => id === "contact");
}

/** An id without the DID that it starts with: `#key-1`. */
export function shortId(id: string, did: string): string {
  return id.startsWith(`${did}#`) ? id.slice(did.length) : id || "(no id)";
}
