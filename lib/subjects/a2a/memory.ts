import { z } from "zod";
import { type SignatureState, signatureStateSchema } from "./snapshot";

/** What the last comparable reading leaves for the next, so that an outage is not taken for a change. */
export const memorySchema = z.object({
  foundAt: z.string().optional(),
  surfaceHash: z.string(),
  signatures: z.array(signatureStateSchema),
});
export type Memory = z.infer<typeof memorySchema>;

/** How the signature of the same key id stood last time, if its key was known then. */
export function recall(memory: Memory | null, { kid, jku, alg }: SignatureState): SignatureState | undefined {
  return memory?.signatures.find(
    (earlier) =>
      earlier.kid === kid && earlier.jku === jku && earlier.alg === alg && earlier.keyThumbprint !== null,
  );
}
