import { Problem } from "@/lib/core/problem";
import { type TargetRef, targetKey } from "@/lib/store/observation";
import { getDiff } from "../history";
import { compareLink } from "../links";
import type { Context } from "../operation";
import { lookUpObservation } from "../results";

/** A watch can start from any complete observation of its own target, or of that address in the common history. */
export async function assertBaseline(id: string, target: TargetRef, context: Context): Promise<void> {
  const found = await lookUpObservation(id, context);
  const keys = [target, { kind: target.kind, address: target.address }].map(targetKey);
  if (!found || !keys.includes(targetKey(found.target)))
    throw new Problem("INVALID_REQUEST", "baselineObservationId: is not an observation of this target.");
  if (found.observation.snapshotHash === null)
    throw new Problem(
      "INVALID_REQUEST",
      "baselineObservationId: that check was partial, behind a login or failed, so nothing can be compared with it.",
    );
}

/** The page that compares two observations, or null when they do not differ. */
export async function linkIfChanged(from: string, to: string, context: Context): Promise<string | null> {
  const { status } = await getDiff.run({ from, to }, context);
  return status === "CHANGED" ? compareLink(context.publicUrl, from, to) : null;
}
