import type { DriftStatus } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import type { Observation } from "@/lib/store/observation";
import { SUBJECTS, type SubjectKind } from "@/lib/subjects";
import type { Signals } from "./signals";

/** Anyone can check a target again, so a later "unchanged" must not clear a security change. */
const SECURITY_CHANGE_SHOWN_MS = 7 * 86_400_000;

export interface BadgeFace {
  label: string;
  words: string;
  colour: "grey" | "blue" | "green" | "amber" | "red";
}

/** What is stored about a target that has been checked. */
export interface BadgeFacts {
  latest: Pick<
    Observation,
    "status" | "driftStatus" | "itemCount" | "surfaceHash" | "observedAt" | "summary"
  >;
  /** Of the latest observation. Null when that check failed. */
  signals: Signals | null;
  lastSecurityChangeAt: Date | null;
}

type State = [word: string, colour: BadgeFace["colour"]];

const BY_DRIFT: Record<DriftStatus, State> = {
  FIRST_OBSERVATION: ["first seen", "blue"],
  UNCHANGED: ["unchanged", "green"],
  EQUIVALENT: ["equivalent", "green"],
  CHANGED: ["changed", "amber"],
  NOT_COMPARABLE: ["partial", "grey"],
};

/** The words and colour of a badge. `pin` is the `surfaceHash` that a pinned badge names. */
export function badgeFace(
  kind: SubjectKind,
  facts: BadgeFacts | null,
  pin: string | null,
  now: Date,
): BadgeFace {
  const label = `agentprint ${SUBJECTS[kind].label}`;
  if (!facts) return { label, words: "not inspected yet", colour: "grey" };
  const { latest, signals } = facts;
  const changedAt = pin === null ? recentSecurityChange(facts, now) : null;
  const unread = whyUnread(latest);
  const state = changedAt ? BY_DRIFT.CHANGED : unread ? null : stateOf(latest, pin);
  const words = [
    unread ??
      `inspected · ${latest.itemCount} ${SUBJECTS[kind].itemNoun}${latest.itemCount === 1 ? "" : "s"}`,
    state?.[0],
    signals?.hasInvalidSignature && "signature invalid",
    signals?.risks && plural(signals.risks, "risk signal"),
    (changedAt ?? latest.observedAt).toISOString().slice(0, 10),
  ];
  return {
    label,
    words: words.filter(Boolean).join(" · "),
    colour: colourOf(signals) ?? state?.[1] ?? "grey",
  };
}

/** The face of a target whose owner publishes its readings. The service did not inspect it. */
export function selfReported(face: BadgeFace): BadgeFace {
  return { ...face, words: face.words.replace(/^(inspected · )?/, "self-reported · ") };
}

function recentSecurityChange({ lastSecurityChangeAt: at }: BadgeFacts, now: Date): Date | null {
  return at && now.getTime() - at.getTime() < SECURITY_CHANGE_SHOWN_MS ? at : null;
}

function whyUnread({ status, summary }: BadgeFacts["latest"]): string | null {
  if (status === "AUTH_REQUIRED" || summary.problem?.code === "AUTH_REQUIRED") return "needs a login";
  return status === "FAILED" ? "check failed" : null;
}

function stateOf(latest: BadgeFacts["latest"], pin: string | null): State {
  if (pin === null || latest.driftStatus === "NOT_COMPARABLE") return BY_DRIFT[latest.driftStatus];
  const { earlierPin } = latest.summary;
  const hashes = [pin, pin === earlierPin?.pin && earlierPin.surfaceHash];
  return hashes.some((hash) => hash === latest.surfaceHash)
    ? ["matches pin", "green"]
    : ["differs from pin", "amber"];
}

function colourOf(signals: Signals | null): BadgeFace["colour"] | null {
  if (signals?.hasHighRisk || signals?.hasInvalidSignature) return "red";
  return signals?.risks ? "amber" : null;
}
