import type { ChangeSeverity, Drift } from "@/lib/core/shapes";
import { joinPhrases, numeral, plural } from "@/lib/core/wording";
import { EFFECT_WORDING, GRAVEST_FIRST } from "../assess/behaviour";
import type { McpReport } from "../report";
import { describeWarnings } from "./wording";

const CHANGE_WORDING: Record<ChangeSeverity, string> = {
  cosmetic: "has changed since the last check",
  review: "has changed since the last check",
  breaking: "has changed since the last check in a way that can break callers",
  security: "has changed since the last check in a way that affects security",
};

/** One sentence on whether to let an agent talk to this server. It quotes nothing that the server wrote. */
export function headlineOf(report: McpReport, drift: Drift): string {
  const warnings = describeWarnings(report.concerns);
  const behindLogin = report.status === "AUTH_REQUIRED";
  const changed = drift.status === "CHANGED";
  const reasons = joinPhrases([
    warnings !== "" && `shows ${warnings}`,
    changed && CHANGE_WORDING[drift.severity ?? "review"],
    !report.inventoryComplete &&
      (behindLogin ? "needs a login before it lists everything" : "could be read only in part"),
  ]);
  if (warnings !== "" || changed) {
    const grave = report.concerns.highRisks > 0 || drift.severity === "security";
    return `${grave ? "Keep your agent away until you have reviewed this" : "Review this before you connect"}: it ${reasons}.`;
  }
  if (!report.inventoryComplete)
    return `There is no telling yet what your agent would be offered: it ${reasons}.`;
  const steady = drift.status === "UNCHANGED" || drift.status === "EQUIVALENT";
  const history = steady
    ? ` and no ${drift.status === "UNCHANGED" ? "" : "meaningful "}change since the last check`
    : "";
  return `No risk signals${history}${describeTools(report)}.`;
}

function describeTools({ tools, classCounts }: McpReport): string {
  if (tools.length === 0) return ", and it lists no tools";
  const own = tools.length === 1 ? "its one tool appears" : `its ${plural(tools.length, "tool")} appear`;
  const effects = GRAVEST_FIRST.filter((effect) => classCounts[effect] > 0);
  if (!effects[0]) return `, and ${own} only to read`;
  if (classCounts[effects[0]] === tools.length) return `, but ${own} to ${EFFECT_WORDING[effects[0]]}`;
  const abilities = effects.map((effect, index) => {
    const count = classCounts[effect];
    const share = index === 0 ? plural(count, "appears", "appear") : numeral(count);
    return `${share} to ${EFFECT_WORDING[effect]}`;
  });
  return `, but of its ${plural(tools.length, "tool")}, ${joinPhrases(abilities)}`;
}
