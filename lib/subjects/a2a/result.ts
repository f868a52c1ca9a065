import * as z from "zod";
import { verdictSchema } from "@/lib/core/shapes";
import type { JsonObject } from "@/lib/json/value";
import { tlsSchema } from "@/lib/net/types";

export const cardSchema = z.record(z.string(), z.unknown()) as z.ZodType<JsonObject>;

const specVersionSchema = z.enum(["1.0", "0.3", "0.2", "unknown"]);
export type SpecVersion = z.infer<typeof specVersionSchema>;

const interfaceSchema = z
  .object({
    url: z.string(),
    protocolBinding: z.string().nullable(),
    protocolVersion: z.string().nullable(),
    tenant: z.string().nullable(),
    https: z.boolean(),
    sameOrigin: z.boolean().nullable().describe("Null for a posted card, which has no origin"),
    pointer: z.string().describe("Where the card gives this URL"),
  })
  .meta({ id: "AgentInterface" });
export type AgentInterface = z.infer<typeof interfaceSchema>;

const securitySchemeSchema = z
  .object({
    name: z.string(),
    type: z.enum(["apiKey", "http", "oauth2", "openIdConnect", "mutualTLS", "unknown"]),
    summary: z.string(),
    urls: z.array(z.object({ role: z.string(), url: z.string(), pointer: z.string() })),
    flows: z.array(z.string()),
    scopes: z.array(z.string()),
    keyLocation: z.string().nullable().describe("Where an API key goes"),
    pointer: z.string(),
  })
  .meta({ id: "SecurityScheme" });
export type SecurityScheme = z.infer<typeof securitySchemeSchema>;

const requirementSchema = z
  .object({
    schemes: z.array(z.object({ name: z.string(), scopes: z.array(z.string()) })),
    pointer: z.string(),
  })
  .meta({
    id: "SecurityRequirement",
    description: "One way in. All its schemes apply; none means no login.",
  });
export type SecurityRequirement = z.infer<typeof requirementSchema>;

const skillSchema = z
  .object({
    id: z.string().nullable(),
    name: z.string().nullable(),
    description: z.string().nullable(),
    tags: z.array(z.string()),
    examples: z.array(z.string()),
    inputModes: z.array(z.string()),
    outputModes: z.array(z.string()),
    securityRequirements: z.array(requirementSchema),
    pointer: z.string(),
  })
  .meta({ id: "AgentSkill" });
export type Skill = z.infer<typeof skillSchema>;

const payloadFormSchema = z.enum([
  "as-served",
  "spec",
  "sdk",
  "spec-known-members",
  "sdk-typed-object",
  "sdk-js-1.0.0",
  "sdk-python-escaped",
  "sdk-python-0.3",
]);
export type PayloadForm = z.infer<typeof payloadFormSchema>;

export const signatureStatusSchema = z.enum(["VALID", "INVALID", "UNSUPPORTED", "INDETERMINATE"]);

const signerSchema = z.object({
  source: z.enum(["did", "jku", "supplied"]),
  id: z.string().nullable().describe("The DID, or the key set's URL; null for a supplied key set"),
  keyOrigin: z.string().nullable().describe("Where the key was read, after redirects"),
  keyThumbprint: z.string().describe("RFC 7638, SHA-256"),
});

const signatureSchema = z
  .object({
    alg: z.string().nullable(),
    kid: z.string().nullable(),
    jku: z.string().nullable().describe("From the protected header only"),
    status: signatureStatusSchema,
    detail: z.string(),
    signer: signerSchema
      .nullable()
      .describe("The key that was tried. It signed only if the status is VALID."),
    tiedToOrigin: z.boolean().describe("VALID, with a key published at the origin that served the card"),
    payloadForm: payloadFormSchema.nullable().describe("The reading of the card that was signed"),
    matchingForms: z.array(payloadFormSchema).describe("Every reading that gives the signed bytes"),
    unsignedFields: z.array(z.string()).describe("JSON Pointers to what is served but was not signed"),
    unsignedCriticalFields: z.array(z.string()).describe("Those that bear on an endpoint or on security"),
  })
  .meta({ id: "CardSignature" });
export type CardSignature = z.infer<typeof signatureSchema>;

const attemptSchema = z.object({
  url: z.string(),
  httpStatus: z.number().int().nullable(),
  outcome: z.string(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const a2aResultSchema = verdictSchema.extend({
  url: z.string().nullable().describe("The address that was asked for; null for a posted card"),
  cardUrl: z.string().nullable().describe("Where the card was read, after redirects"),
  card: cardSchema.describe("The card as served"),
  cardSha256: z.string().describe("Of the bytes served"),
  canonicalSha256: z.string().nullable().describe("Of the card's RFC 8785 form; null when it has none"),
  surfaceHash: z
    .string()
    .nullable()
    .optional()
    .describe("Of all that drift compares; null when that is incomplete"),
  specVersion: specVersionSchema.describe("By the card's shape, whatever its label says"),
  hybrid: z.boolean().describe("A 1.0 card that also has the older top-level url"),
  name: z.string().nullable(),
  description: z.string().nullable(),
  agentVersion: z.string().nullable(),
  provider: z.object({ organization: z.string().nullable(), url: z.string().nullable() }).nullable(),
  capabilities: z.array(z.string()).describe("The capability flags that are on"),
  extensions: z.array(z.object({ uri: z.string().nullable(), required: z.boolean() })),
  defaultInputModes: z.array(z.string()),
  defaultOutputModes: z.array(z.string()),
  interfaces: z.array(interfaceSchema),
  securitySchemes: z.array(securitySchemeSchema),
  securityRequirements: z.array(requirementSchema).describe("Alternatives: any one of them lets a caller in"),
  skills: z.array(skillSchema),
  signatures: z.array(signatureSchema),
  attempts: z.array(attemptSchema).describe("Each address that was tried, in order"),
  tls: tlsSchema.nullable(),
});
export type A2aResult = z.infer<typeof a2aResultSchema>;
