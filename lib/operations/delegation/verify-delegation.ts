import * as z from "zod";
import { describeBytes } from "@/lib/core/limits";
import { type Chain, chainSchema } from "@/lib/delegation/result";
import { verifyChain } from "@/lib/delegation/verify";
import { sha256Hex } from "@/lib/json/digest";
import { type Context, defineOperation } from "../operation";
import { chainShape } from "./inputs";

/** Each question about an agent reads all of its chains. Five post-quantum tokens fit. */
const MAX_REGISTERED_BYTES = 32 * 1024;

export const verifyDelegation = defineOperation({
  summary: "Verify a delegation chain, and register it if asked",
  cost: "check",
  input: z.strictObject({
    ...chainShape,
    register: z
      .boolean()
      .optional()
      .describe(
        "Keep a VALID chain of at most 32 KiB until it expires, for `verify-tool`. One that is judged with `at` or `didDocuments` is not kept.",
      ),
  }),
  output: z.object({
    registered: z.boolean(),
    notRegisteredBecause: z.string().nullable().describe("Null unless registering was asked for and refused"),
    result: chainSchema,
  }),
  async run(request, context) {
    context.progress("Verifying each link");
    const { chain: result } = await verifyChain(request, context);
    if (!request.register) return { registered: false, notRegisteredBecause: null, result };
    const refusal = await register(request.chain, result, context);
    return { registered: refusal === null, notRegisteredBecause: refusal, result };
  },
});

/** Null once it is registered, or else why it is not. */
async function register(tokens: string[], chain: Chain, context: Context): Promise<string | null> {
  const { status, root, leaf, notAfter, overrides } = chain;
  const text = tokens.join("\n");
  if (status !== "VALID" || !root || !leaf || !notAfter) return "Only a VALID chain is registered.";
  if (overrides.length > 0) return `A chain judged with ${overrides.join(" and ")} is never registered.`;
  if (text.length > MAX_REGISTERED_BYTES) {
    return `A registered chain may be at most ${describeBytes(MAX_REGISTERED_BYTES)}.`;
  }
  if (!context.store) return "There is no database to register it in.";
  await context.admitBytes?.(text.length);
  await context.store.chains.register(
    { digest: sha256Hex(text), root, leaf, tokens, expiresAt: new Date(notAfter), client: context.client },
    context.now(),
  );
  return null;
}
