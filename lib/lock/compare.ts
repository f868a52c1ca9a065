import { sameJson } from "@/lib/drift/equality";
import { driftOf } from "@/lib/drift/status";
import type { Compare } from "../../cli/survey";
import { keyOf, type Pin } from "./format";
import { loadSnapshotFormat } from "./snapshots";

/** The stored definitions decide. The stored hash can only turn a pass into a failure. */
export function comparingWith(pins: readonly Pin[]): Compare {
  return async (target, snapshot, subject) => {
    const pin = pins.find((candidate) => keyOf(candidate) === keyOf(target));
    if (!pin) return null;
    const drift = driftOf(subject.compare(pin.snapshot, snapshot), sameJson(pin.snapshot, snapshot));
    const { surfaceHash } = await loadSnapshotFormat(pin.kind);
    if (surfaceHash(pin.snapshot) === pin.surfaceHash) return drift;
    const reason = "The pin's definitions do not match its own hash: it was edited, or merged, by hand.";
    return { ...drift, status: "CHANGED", severity: drift.severity ?? "review", reason };
  };
}
