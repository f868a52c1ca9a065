import type { Baseline } from "@/lib/check/baseline";
import type { EarlierState } from "@/lib/check/compare";
import type { Drift } from "@/lib/core/shapes";
import { hashDocument } from "@/lib/json/bytes";
import { loadSubject } from "@/lib/subjects";
import type { Pin } from "./format";

const EDITED = "The pin's definitions do not match its own hash: it was edited, or merged, by hand.";

/** Such a pin fails however mild its changes are. */
export function showsEditedPin({ reason }: Drift): boolean {
  return reason === EDITED;
}

/** A pin as the baseline of a check. Its definitions decide; its hash can only turn a pass into a failure. */
export async function pinBaseline(pin: Pin, amend?: EarlierState["amend"]): Promise<Baseline> {
  const subject = await loadSubject(pin.kind);
  const surfaceHash = subject.surfaceHash(pin.snapshot);
  const isIntact = surfaceHash === pin.surfaceHash;
  const { hash, json } = hashDocument(pin.snapshot);
  return {
    memory: isIntact ? subject.memoryOfPin?.(pin.snapshot, pin.foundAt) : undefined,
    async compareAndRecord({ compareWith, resultWith }) {
      const drift = await compareWith({
        surfaceHash,
        snapshotHash: hash,
        loadSnapshot: async () => json,
        amend,
      });
      if (isIntact || drift.status === "NOT_COMPARABLE") return resultWith(drift);
      return resultWith({
        ...drift,
        status: "CHANGED",
        severity: drift.severity ?? "review",
        reason: EDITED,
      });
    },
  };
}
