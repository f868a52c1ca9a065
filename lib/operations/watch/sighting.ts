import type { TargetRef } from "@/lib/store/observation";
import { loadSubject } from "@/lib/subjects";
import { inspect } from "../inspect";
import { targetLinks } from "../links";
import type { Context } from "../operation";

/** One fresh look at a watched target. */
export type Sighting = { url: string; headline: string } & (
  | { comparable: true; observationId: string }
  | { comparable: false; observationId: string | null; reason: string }
);

export async function sight(target: TargetRef, context: Context): Promise<Sighting> {
  const {
    observationId = null,
    headline,
    drift,
    links,
  } = await inspect(
    await loadSubject(target.kind),
    target.address,
    { ...context, cooldownSeconds: 0 },
    { mustStore: true },
  );
  const url = links?.permalink ?? targetLinks(context.publicUrl, target).page;
  return observationId && drift.status !== "NOT_COMPARABLE"
    ? { comparable: true, observationId, url, headline }
    : { comparable: false, observationId, url, headline, reason: drift.reason ?? headline };
}
