import type { EffectEvidence } from "./schema";

/** A place in a definition, and what it shows. */
export type Citation = Omit<EffectEvidence, "effect">;

/** One piece of evidence on whether a tool writes. */
export interface Cue extends Citation {
  writes: boolean;
  weight: number;
  /** A write that is stated plainly enough to contradict the author's own hint. */
  plain?: boolean;
}

export const WEIGHT = {
  faint: 0.5,
  weak: 1,
  fair: 2,
  strong: 3,
  firm: 4,
  /** More than all the cues of the other side can add up to. */
  decisive: 100,
} as const;
