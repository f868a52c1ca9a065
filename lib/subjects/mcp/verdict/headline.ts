import { type Drift, isAtLeast } from "@/lib/core/shapes";
import { joinPhrases, numeral, plural } from "@/lib/core/wording";
import { adviceFor, countChanges, describeChanges, describeFinding } from "@/lib/drift/summary";
import { EFFECT_WORDING, GRAVEST_FIRST } from "../assess/behaviour";
import { countClasses } from "../assess/shown-class";
import type { Concerns } from "../report";
import type { McpResult } from "../result";

type Facts = Pick<
  McpResult,
  "status" | "auth" | "inventoryComplete" | "findings" | "tools" | "destructiveCount" | "drift"
>;

/** Whether to let an agent talk to this server, and why. Of the server's text it holds only plain names. */
export function headlineOf(result: Facts, concerns: Concerns, accepted = 0): string {
  const { drift, status, inventoryComplete, tools, destructiveCount } = result;
  const gravest = result.findings.find(
    ({ category, severity }) => category !== "conformance" && isAtLeast(severity, "medium"),
  );
  const login = result.auth.credentialsRefused
    ? "refused the credentials that were sent"
    : "needs a login before it lists everything";
  const gap = status === "AUTH_REQUIRED" ? login : "could be read only in part";
  if (!gravest && drift.status !== "CHANGED") {
    if (!inventoryComplete) return `This check is incomplete: the server ${gap}.`;
    const besides = accepted > 0 ? ` besides ${plural(accepted, "accepted finding")}` : "";
    return `No risk signals${besides}${describeStability(drift)}${describeTools(result)}.`;
  }
  const others = concerns.highRisks + concerns.mediumRisks + concerns.mismatches - 1;
  const reasons = [
    gravest && describeFinding(gravest) + (others > 0 ? ` (and ${plural(others, "more finding")})` : ""),
    drift.status === "CHANGED" &&
      `since the last check, ${(gravest ? countChanges : describeChanges)(drift.changes)}`,
    !inventoryComplete && `it ${gap}`,
    destructiveCount > 0 &&
      `${numeral(destructiveCount)} of its ${plural(tools.length, "tool")} can destroy data`,
  ];
  return `${adviceFor(concerns.highRisks > 0)}: ${reasons.filter(Boolean).join("; ")}.`;
}

function describeStability({ status }: Drift): string {
  if (status === "UNCHANGED") return " and no change since the last check";
  return status === "EQUIVALENT" ? " and no meaningful change since the last check" : "";
}

function describeTools({ tools, destructiveCount }: Facts): string {
  if (tools.length === 0) return ", and it lists no tools";
  const counts = countClasses(tools.map(({ shownClass }) => shownClass));
  const own = tools.length === 1 ? "its one tool appears" : `its ${plural(tools.length, "tool")} appear`;
  const effects = GRAVEST_FIRST.filter((effect) => counts[effect] > 0);
  if (!effects[0]) return `, and ${own} only to read`;
  const destroyers = tools.length === 1 ? " and" : `; ${numeral(destructiveCount)}`;
  const destructive = destructiveCount > 0 ? `${destroyers} can destroy data` : "";
  if (counts[effects[0]] === tools.length)
    return `, but ${own} to ${EFFECT_WORDING[effects[0]]}${destructive}`;
  const abilities = effects.map((effect, index) => {
    const share = index === 0 ? plural(counts[effect], "appears", "appear") : numeral(counts[effect]);
    return `${share} to ${EFFECT_WORDING[effect]}`;
  });
  return `, but of its ${plural(tools.length, "tool")}, ${joinPhrases(abilities)}${destructive}`;
}
