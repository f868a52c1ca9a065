import * as z from "zod";
import { type SignatureState, signatureStateSchema } from "./snapshot";

/** What the last comparable reading leaves for the next, so that an outage is not taken for a change. */
export const memorySchema = z.object({
  foundAt: z.string().optional(),
  surfaceHash: z.string(),
  signatures: z.array(signatureStateSchema),
});
export type Memory = z.infer<typeof memorySchema>;

/** The state of the signature with the same key id at the last check, if its key was known then. */
export function previousState(
  memory: Memory | null,
  { kid, jku, alg }: SignatureState,
): SignatureState | undefined {
  return memory?.signatures.find(
    (earlier) =>
      earlier.kid === kid && earlier.jku === jku && earlier.alg === alg && earlier.keyThumbprint !== null,
  );
}
