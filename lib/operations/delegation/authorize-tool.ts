import * as z from "zod";
import { authorize } from "@/lib/delegation/authorize";
import { authorizationSchema, chainSchema } from "@/lib/delegation/result";
import { verifyChain } from "@/lib/delegation/verify";
import { defineOperation } from "../operation";
import { chainShape, did, tool, useShape } from "./inputs";

export const authorizeTool = defineOperation({
  summary: "Decide whether a delegation chain allows a tool",
  cost: "check",
  input: z.strictObject({
    ...chainShape,
    tool,
    agent: did.optional().describe("The caller's DID, which must be the one that the last token is for"),
    ...useShape,
  }),
  output: z.object({ authorization: authorizationSchema, chain: chainSchema }),
  async run(request, context) {
    context.progress("Verifying each link");
    const verified = await verifyChain(request, context);
    return { authorization: authorize(verified, request), chain: verified.chain };
  },
});
