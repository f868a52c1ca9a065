import * as z from "zod";
import { refuseOversized } from "@/lib/delegation/read-chain";
import { signedMessageSchema, verifySignedMessage } from "@/lib/delegation/signed-message";
import { SIGNING_RELATIONSHIPS } from "@/lib/did/relationships";
import { createResolver } from "@/lib/did/resolve";
import { defineOperation } from "../operation";
import { token } from "./inputs";

export const verifyJws = defineOperation({
  summary: "Verify that a compact JWS was signed by the DID in its kid",
  cost: "check",
  input: z.strictObject({
    jws: token.describe("A compact JWS of at most 1 MiB, whose `kid` is a DID URL"),
    relationship: z
      .enum(SIGNING_RELATIONSHIPS)
      .optional()
      .describe("Where the key must be listed. Default: assertionMethod, then authentication."),
  }),
  output: signedMessageSchema,
  run({ jws, relationship }, context) {
    refuseOversized([jws]);
    return verifySignedMessage(jws, relationship, createResolver(context));
  },
});
