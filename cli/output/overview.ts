import { FINDING_SEVERITIES, isAtLeast } from "@/lib/core/shapes";
import { clip, numeral, plural } from "@/lib/core/wording";
import type { McpResult } from "@/lib/subjects/mcp/result";
import type { Options } from "../options";
import { failsOn, isMcpResult, isPublishedChange, type TargetReport } from "../target-report";
import { NOT_STARTED } from "../targets/gather";
import type { Cell, Table } from "./page";

const PIN_CELLS: Partial<Record<TargetReport["status"], Cell>> = {
  PINNED: { text: "pinned", tone: "good" },
  NOT_PINNED: { text: "none", tone: "quiet" },
  FIRST_OBSERVATION: { text: "none", tone: "quiet" },
  NOT_COMPARABLE: { text: "not compared", tone: "warn" },
  UNCHANGED: { text: "unchanged", tone: "good" },
  EQUIVALENT: { text: "equivalent", tone: "good" },
  CHANGED: { text: "changed", tone: "bad" },
  MOVED: { text: "moved", tone: "bad" },
};

const UNREAD: Partial<Record<TargetReport["status"], string>> = {
  SKIPPED: "skipped",
  DISABLED: "disabled",
  FAILED: "failed",
  AUTH_REQUIRED: "needs login",
  PARTIAL: "read in part",
};

/** One row for each target. A column that no row fills is left out. */
export function overviewTable(reports: readonly TargetReport[], options: Options): Table {
  const hasClients = reports.some(({ clients }) => clients);
  const hasServers = reports.some(({ kind }) => kind === "mcp");
  const pinOf = ({ pin, status }: TargetReport): Cell | undefined => PIN_CELLS[pin ?? status];
  const count = (report: TargetReport, of: (result: McpResult) => number): Cell => ({
    text: isMcpResult(report.result) && report.status !== "AUTH_REQUIRED" ? numeral(of(report.result)) : "-",
  });
  const all: [title: string, isShown: boolean, cell: (report: TargetReport) => Cell][] = [
    [
      reports.every(({ kind }) => kind === "mcp") ? "Server" : "Target",
      true,
      ({ name }) => ({ text: clip(name, 48) }),
    ],
    ["Clients", hasClients, ({ clients }) => ({ text: clients?.join(", ") || "-" })],
    ["Tools", hasServers, (report) => count(report, ({ tools }) => tools.length)],
    ["Destructive", hasServers, (report) => count(report, ({ destructiveCount }) => destructiveCount)],
    ["Verdict", true, (report) => verdictOf(report, options)],
    ["Pin", reports.some(pinOf), (report) => pinOf(report) ?? { text: "-" }],
  ];
  const shown = all.filter(([, isShown]) => isShown);
  return {
    columns: shown.map(([title]) => title),
    rows: reports.map((report) => shown.map(([, , cell]) => cell(report))),
  };
}

/** Whether there is more to say of a server than its row does. */
export function needsAttention(report: TargetReport, options: Options): boolean {
  const { findings, status, reason, exitStatus } = report;
  const isOnlyUnstarted = status === "SKIPPED" && reason === NOT_STARTED;
  return (
    (exitStatus !== 0 && !isOnlyUnstarted) ||
    report.pin === "CHANGED" ||
    findings.some(
      (finding) =>
        !finding.acceptedBecause && (isAtLeast(finding.severity, "medium") || failsOn(finding, options)),
    )
  );
}

function verdictOf({ findings, status, reason, result }: TargetReport, options: Options): Cell {
  const open = findings.filter(
    (finding) =>
      !finding.acceptedBecause && (isAtLeast(finding.severity, "medium") || failsOn(finding, options)),
  );
  const counts = FINDING_SEVERITIES.toReversed().map((level) => {
    const { length } = open.filter(({ severity }) => severity === level);
    return length > 0 && `${length} ${level}`;
  });
  // A DID's faults are checks, and no findings.
  const failed =
    open.length > 0
      ? 0
      : (result?.checks.filter((check) => check.status === "FAIL" && check.id !== "drift").length ?? 0);
  const unread = reason?.endsWith(NOT_STARTED)
    ? "not started"
    : (UNREAD[status] ?? (!result && "not checked"));
  const warnings = [
    unread,
    isPublishedChange(result) && "changed",
    ...counts,
    failed > 0 && plural(failed, "failed check"),
  ]
    .filter(Boolean)
    .join(", ");
  const accepted = findings.filter(({ acceptedBecause }) => acceptedBecause).length;
  const text = [warnings, accepted > 0 && `${accepted} accepted`].filter(Boolean).join(", ") || "no warnings";
  if (warnings === "") return { text, tone: "good" };
  const isGrave = failed > 0 || open.some(({ severity }) => severity === "high");
  return { text, tone: isGrave ? "bad" : warnings === "disabled" ? "quiet" : "warn" };
}
