import type { Coverage, Grammar } from "./format";

const BLANK_OR_HIDDEN = /[\s\p{Cc}\p{Cf}\p{Cs}]/u;
/** Each of a child's capabilities is compared with each of its parent's, segment by segment. */
const MAX_SEGMENTS = 32;

/** Its segments; null if there are too many, or one is empty, holds a blank or has `*` inside a name. */
export function segmentsOf(capability: string): string[] | null {
  const segments = capability.split(":", MAX_SEGMENTS + 1);
  if (segments.length > MAX_SEGMENTS || BLANK_OR_HIDDEN.test(capability)) return null;
  return segments.every((part) => part === "*" || (part !== "" && !part.includes("*"))) ? segments : null;
}

interface Match {
  coverage: Coverage;
  /** The granted capability behind a `covered` or `ambiguous` match. */
  by: string | null;
}

/** Finds the best match for a capability among `granted`, which are split only once. */
export function matcher(grammar: Grammar, granted: string[]): (wanted: string) => Match {
  const held = granted.map((text) => ({ text, segments: grammar.split(text) }));
  return (wanted) => {
    const asked = grammar.split(wanted);
    let best: Match = { coverage: "uncovered", by: null };
    for (const { text, segments } of held) {
      const coverage = segments && asked ? grammar.compare(segments, asked) : "uncovered";
      if (coverage === "covered") return { coverage, by: text };
      if (coverage === "ambiguous") best = { coverage, by: text };
    }
    return best;
  };
}
