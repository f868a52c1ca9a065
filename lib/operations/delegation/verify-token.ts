import * as z from "zod";
import { authorize } from "@/lib/delegation/authorize";
import { type Chain, chainStatusSchema, warningsSchema } from "@/lib/delegation/result";
import { verifyChain } from "@/lib/delegation/verify";
import { defineOperation } from "../operation";
import { audience, token, tokens, tool, trustedRoots, useShape } from "./inputs";

export const verifyToken = defineOperation({
  summary: "Verify a delegation token, as IDProva's DelegationVerify service",
  cost: "check",
  input: z
    .strictObject({
      token: token.describe("A compact JWS. With its parents, it may be 1 MiB."),
      parents: tokens.optional().describe("The token's ancestors, root first: up to 4 for an IDProva token"),
      scope: tool.optional().describe("A scope that the token must allow, constraints included"),
      trustedRoots,
      audience,
      ...useShape,
    })
    .refine(({ scope, context, enforcedByCaller }) => scope !== undefined || !(context || enforcedByCaller), {
      path: ["scope"],
      error: "is required with context or enforcedByCaller, since constraints are evaluated only for a scope",
    }),
  output: z
    .object({
      valid: z.boolean(),
      status: chainStatusSchema.describe("Of the chain, whether or not it allows `scope`"),
      rootController: z.string().nullable().describe("The DID that issued the root token"),
      subject: z.string().nullable(),
      effectiveScopes: z.array(z.string()),
      constraints: z
        .record(z.string(), z.unknown())
        .nullable()
        .describe("Of every link: the narrowest under each name"),
      expires: z.string().nullable(),
      error: z.string().nullable(),
      advisory: z.boolean(),
      warnings: warningsSchema,
      limitations: z.array(z.string()),
    })
    .meta({ id: "DelegationVerification" }),
  async run({ token, parents = [], scope, ...request }, context) {
    const verified = await verifyChain({ ...request, chain: [...parents, token] }, context);
    const { chain } = verified;
    const { authorized: valid, reason } =
      scope === undefined
        ? { authorized: chain.status === "VALID", reason: chain.headline }
        : authorize(verified, { ...request, tool: scope });
    return {
      valid,
      status: chain.status,
      rootController: valid ? chain.root : null,
      subject: valid ? chain.leaf : null,
      effectiveScopes: valid ? chain.effectiveCapabilities : [],
      constraints: valid ? effectiveConstraints(chain) : null,
      expires: valid ? chain.notAfter : null,
      error: valid ? null : reason,
      advisory: request.trustedRoots === undefined,
      warnings: chain.warnings,
      limitations: chain.limitations,
    };
  },
});

/** In a valid chain a name that a child repeats is no looser, so its last value is the one that binds. */
function effectiveConstraints({ links }: Chain): Record<string, unknown> {
  return Object.fromEntries(links.flatMap(({ constraints }) => Object.entries(constraints)));
}
