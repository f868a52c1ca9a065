import { Problem } from "@/lib/core/problem";
import { type TargetRef, targetKey } from "@/lib/store/observation";
import { getDiff } from "../history";
import { compareLink } from "../links";
import { type Context, requireStore } from "../operation";

/** A watch can start from any complete observation of its own target. */
export async function assertBaseline(id: string, target: TargetRef, context: Context): Promise<void> {
  const found = /^[\da-f]{32}$/.test(id) ? await requireStore(context).history.find(id) : null;
  if (!found || targetKey(found.target) !== targetKey(target))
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
