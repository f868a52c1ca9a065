import * as z from "zod";
import { authorizeRegistered } from "@/lib/delegation/registered";
import { authorizationSchema } from "@/lib/delegation/result";
import { defineOperation, requireStore } from "../operation";
import { audience, did, tool } from "./inputs";

export const verifyTool = defineOperation({
  summary: "Decide from the registered chains whether an agent may use a tool",
  cost: "check",
  input: z.strictObject({
    agent: did.describe("The DID of the agent that asks"),
    tool,
    root: did.describe("The DID of the root that you trust. Required, since anyone can register a chain."),
    audience,
  }),
  output: authorizationSchema,
  async run(request, context) {
    const registered = await requireStore(context).chains.find(request.root, request.agent, context.now());
    return authorizeRegistered(registered, request, context);
  },
});
