import { isAtLeast } from "@/lib/core/shapes";
import { clip, numeral } from "@/lib/core/wording";
import type { McpResult } from "@/lib/subjects/mcp/result";
import type { Options } from "../options";
import { failsOn, type Outcome } from "../outcome";
import { NOT_STARTED } from "../targets/gather";
import type { Cell, Table } from "./page";

const PIN_CELLS: Record<NonNullable<Outcome["pin"]>, Cell> = {
  NOT_PINNED: { text: "none", tone: "quiet" },
  FIRST_OBSERVATION: { text: "none", tone: "quiet" },
  NOT_COMPARABLE: { text: "not compared", tone: "warn" },
  UNCHANGED: { text: "unchanged", tone: "good" },
  EQUIVALENT: { text: "equivalent", tone: "good" },
  CHANGED: { text: "changed", tone: "bad" },
  MOVED: { text: "moved", tone: "bad" },
};

const UNREAD: Partial<Record<Outcome["status"], string>> = {
  SKIPPED: "skipped",
  DISABLED: "disabled",
  FAILED: "failed",
  AUTH_REQUIRED: "needs login",
  PARTIAL: "read in part",
};

/** One row for each server. */
export function overviewTable(outcomes: readonly Outcome[]): Table {
  const rows = outcomes.map((outcome): Cell[] => {
    const { name, clients = [], status, result, pin = "NOT_PINNED" } = outcome;
    const listed = status === "AUTH_REQUIRED" ? null : (result as McpResult | null);
    const counts = [listed?.tools.length, listed?.destructiveCount].map((count) => ({
      text: count === undefined ? "-" : numeral(count),
    }));
    return [
      { text: clip(name, 48) },
      { text: clients.join(", ") || "-" },
      ...counts,
      verdictOf(outcome),
      PIN_CELLS[pin],
    ];
  });
  return { columns: ["Server", "Clients", "Tools", "Destructive", "Verdict", "Pin"], rows };
}

/** Whether there is more to say of a server than its row does. */
export function needsAttention(outcome: Outcome, options: Options): boolean {
  const { findings, status, reason, exitStatus } = outcome;
  const isOnlyUnstarted = status === "SKIPPED" && reason === NOT_STARTED;
  return (
    (exitStatus !== 0 && !isOnlyUnstarted) ||
    findings.some(
      (finding) =>
        !finding.acceptedBecause && (isAtLeast(finding.severity, "medium") || failsOn(finding, options)),
    )
  );
}

function verdictOf({ findings, status, reason }: Outcome): Cell {
  const [high = 0, medium = 0] = ["high", "medium"].map(
    (level) =>
      findings.filter(({ severity, acceptedBecause }) => severity === level && !acceptedBecause).length,
  );
  const unread = reason?.endsWith(NOT_STARTED) ? "not started" : UNREAD[status];
  const text = [unread, high > 0 && `${high} high`, medium > 0 && `${medium} medium`]
    .filter(Boolean)
    .join(", ");
  if (text === "") return { text: "no warnings", tone: "good" };
  return { text, tone: high > 0 ? "bad" : text === "disabled" ? "quiet" : "warn" };
}
