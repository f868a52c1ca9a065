import { fingerprintOf } from "@/lib/drift/fingerprint";
import type { Reading } from "@/lib/subjects/subject";
import type { A2aCapture } from "./capture";
import { previousState } from "./memory";
import type { CardSignature } from "./result";
import type { SignatureEntry } from "./signature/entries";
import { type A2aSnapshot, snapshotOf, stateOf } from "./snapshot";

type Baseline = Pick<
  Reading<A2aSnapshot, never, never>,
  "snapshot" | "incompleteReason" | "surfaceHash" | "inventoryHash" | "memory" | "foundAt"
>;

const KEY_UNREACHABLE =
  "A signing key that was read last time could not be fetched now. All else is as it was, but that signature is unverified.";

/**
 * The snapshot that drift compares. When an unreachable key is the only difference, there is none,
 * and the baseline is kept. Any other difference is compared, so that a broken key URL cannot hide a change.
 */
export function baselineOf(capture: A2aCapture, signatures: CardSignature[]): Baseline {
  const { card, text, delivery, memory } = capture;
  const origin = delivery?.route.at(-1) ?? null;
  const states = signatures.map((signature, index) =>
    stateOf(signature, capture.signatures[index]?.jws?.header ?? {}, card),
  );
  const remembered = states.map((state, index) =>
    isUnreachable(capture.signatures[index]) ? previousState(memory, state) : undefined,
  );
  if (remembered.some(Boolean)) {
    const ifReachable = snapshotOf(
      origin,
      card,
      states.map((state, index) => remembered[index] ?? state),
      text,
    );
    if (fingerprintOf(ifReachable) === memory?.surfaceHash) {
      return { snapshot: null, incompleteReason: KEY_UNREACHABLE, surfaceHash: null, inventoryHash: null };
    }
  }
  // The last key known stays on record, so that a swap shows even when the kid was keyless in between.
  const recorded = states.map((state) => ({
    ...state,
    keyThumbprint: state.keyThumbprint ?? previousState(memory, state)?.keyThumbprint ?? null,
  }));
  const snapshot = snapshotOf(origin, card, recorded, text);
  const surfaceHash = fingerprintOf(snapshot);
  return {
    snapshot,
    incompleteReason: null,
    surfaceHash,
    inventoryHash: fingerprintOf(snapshot.card),
    foundAt: delivery?.foundAt,
    memory: delivery
      ? { foundAt: delivery.foundAt, surfaceHash, signatures: snapshot.signatures }
      : undefined,
  };
}

function isUnreachable(entry: SignatureEntry | undefined): boolean {
  return entry !== undefined && "unreachable" in entry.lookup && entry.lookup.unreachable === true;
}
