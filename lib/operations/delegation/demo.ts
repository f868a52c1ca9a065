import * as z from "zod";
import { DEMO_FORMATS, DEMO_VARIANTS, signDemo } from "@/lib/delegation/demo";
import { chainSchema } from "@/lib/delegation/result";
import { verifyChain } from "@/lib/delegation/verify";
import { defineOperation } from "../operation";

export const demoDelegation = defineOperation({
  summary: "Sign a demo chain with throwaway keys, and verify it",
  cost: "read",
  input: z.strictObject({ format: z.enum(DEMO_FORMATS), variant: z.enum(DEMO_VARIANTS) }),
  output: z.object({ chain: z.array(z.string()), root: z.string(), tool: z.string(), result: chainSchema }),
  async run({ format, variant }, { net, now }) {
    const demo = signDemo(format, variant, now());
    // No registry is passed on, so nothing is contacted.
    const { chain: result } = await verifyChain(
      { chain: demo.chain, trustedRoots: [demo.root] },
      { net, now },
    );
    return { ...demo, result };
  },
});
