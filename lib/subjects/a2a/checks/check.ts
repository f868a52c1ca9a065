import type { A2aCapture } from "../capture";
import type { CardDescription } from "../card/describe";
import type { CardSignature } from "../result";
import type { Fault } from "./rules";

/** All that the checks may look at. */
export interface Evidence extends CardDescription {
  capture: A2aCapture;
  /** Null for a posted card. */
  cardUrl: URL | null;
  signatures: CardSignature[];
}

/** A check's status is that of its worst fault. */
export interface CardCheck {
  id: string;
  label: string;
  faults(evidence: Evidence): Iterable<Fault>;
  /** What to say when no fault lowers the status. */
  otherwise(evidence: Evidence): { status: "PASS" | "SKIP"; detail: string };
}
