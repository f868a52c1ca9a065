import type { DriftStatus } from "@/lib/core/shapes";
import type { Observation } from "@/lib/store/observation";

const BADGE_KINDS = {
  mcp: { label: "MCP", noun: "tool" },
  a2a: { label: "A2A", noun: "skill" },
} as const;
export type BadgeKind = keyof typeof BADGE_KINDS;

export interface BadgeFace {
  label: string;
  words: string;
  colour: "grey" | "blue" | "green" | "amber";
}

type State = [word: string, colour: BadgeFace["colour"]];
type Seen = Pick<Observation, "status" | "driftStatus" | "itemCount" | "surfaceHash" | "observedAt">;

const BY_DRIFT: Record<DriftStatus, State> = {
  FIRST_OBSERVATION: ["first seen", "blue"],
  UNCHANGED: ["unchanged", "green"],
  EQUIVALENT: ["equivalent", "green"],
  CHANGED: ["changed", "amber"],
  NOT_COMPARABLE: ["partial", "grey"],
};

/** What a badge says, from the last stored observation alone. */
export function badgeFace(kind: BadgeKind, last: Seen | null, pin: string | null): BadgeFace {
  const { label, noun } = BADGE_KINDS[kind];
  const face = (colour: BadgeFace["colour"], ...parts: string[]): BadgeFace => ({
    label: `agentprint ${label}`,
    words: parts.join(" · "),
    colour,
  });
  if (!last) return face("grey", "not inspected yet");
  const date = last.observedAt.toISOString().slice(0, 10);
  if (last.status === "FAILED") return face("grey", "check failed", date);
  if (last.status === "AUTH_REQUIRED") return face("grey", "needs a login", date);
  const pinned: State = last.surfaceHash === pin ? ["matches pin", "green"] : ["differs from pin", "amber"];
  const [word, colour] =
    pin === null || last.driftStatus === "NOT_COMPARABLE" ? BY_DRIFT[last.driftStatus] : pinned;
  return face(colour, "inspected", `${last.itemCount} ${noun}${last.itemCount === 1 ? "" : "s"}`, word, date);
}
