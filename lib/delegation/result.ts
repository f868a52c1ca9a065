import * as z from "zod";
import { checkSchema } from "@/lib/core/shapes";

export const chainStatusSchema = z.enum(["VALID", "INVALID", "INDETERMINATE", "MALFORMED"]);
export type ChainStatus = z.infer<typeof chainStatusSchema>;

export const warningsSchema = z.array(z.string()).describe("What each link's checks warn of");

const members = z.record(z.string(), z.unknown());

const linkSchema = z
  .object({
    index: z.number().int(),
    issuer: z.string().nullable(),
    audience: z.string().nullable().describe("Who receives: a receipt's `aud`, an IDProva token's `sub`"),
    capabilities: z.array(z.string()),
    uncovered: z.array(z.string()).describe("The capabilities that the parent does not cover"),
    constraints: members,
    notBefore: z.string().nullable(),
    expires: z.string().nullable(),
    jti: z.string().nullable(),
    kid: z.string().nullable(),
    alg: z.string().nullable(),
    digest: z.string().describe("SHA-256 of the token's compact text"),
    signatureValid: z.boolean(),
    status: chainStatusSchema,
    reason: z.string().nullable().describe("Why the link is not VALID"),
    checks: z.array(checkSchema),
    header: members.nullable(),
    claims: members.nullable().describe("As decoded, whether or not the signature holds"),
  })
  .meta({ id: "DelegationLink" });
export type Link = z.infer<typeof linkSchema>;

export const chainSchema = z
  .object({
    status: chainStatusSchema,
    headline: z.string(),
    format: z.string().nullable(),
    root: z.string().nullable(),
    leaf: z.string().nullable(),
    effectiveCapabilities: z.array(z.string()).describe("Empty unless the chain is VALID"),
    notAfter: z.string().nullable(),
    trustedRoot: z.boolean().nullable().describe("Null when no trusted roots were given"),
    judgedAt: z.string(),
    overrides: z
      .array(z.enum(["at", "didDocuments"]))
      .describe("The request members that stood in for the clock or for resolution"),
    checks: z
      .array(checkSchema)
      .describe("The chain's own, and the worst outcome among its links of each other"),
    warnings: warningsSchema,
    limitations: z.array(z.string()),
    links: z.array(linkSchema),
  })
  .meta({ id: "DelegationChain" });
export type Chain = z.infer<typeof chainSchema>;

const constraintRulingSchema = z.object({
  link: z.number().int().describe("Index of the link that sets it"),
  name: z.string(),
  value: z.unknown(),
  outcome: z.enum(["MET", "VIOLATED", "NOT_EVALUATED", "ENFORCED_BY_CALLER"]),
  detail: z.string(),
});
export type ConstraintRuling = z.infer<typeof constraintRulingSchema>;

export const authorizationSchema = z
  .object({
    agent: z.string().nullable(),
    tool: z.string(),
    decision: z.enum(["ALLOW", "DENY"]),
    authorized: z.boolean(),
    reason: z.string(),
    matchedCapability: z.string().nullable(),
    root: z.string().nullable(),
    expires: z.string().nullable(),
    advisory: z.boolean().describe("True when no trusted root was given: anyone can sign a valid chain"),
    constraints: z.array(constraintRulingSchema).describe("Every link's, once a capability covers the tool"),
    warnings: warningsSchema,
    limitations: z.array(z.string()),
  })
  .meta({ id: "Authorization" });
export type Authorization = z.infer<typeof authorizationSchema>;
