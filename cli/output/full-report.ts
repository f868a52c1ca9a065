import type { Row } from "@/lib/core/rows";
import type { ExitStatus } from "../exit";
import type { Options } from "../options";
import type { TargetReport } from "../target-report";
import { findingRow, summaryPage, targetPage, withLimits } from "./describe";
import { overviewTable } from "./overview";
import { type Page, pageOf } from "./page";

/** For a reader who did not run the check: a summary, then every target with all its evidence. */
export function fullReport(
  reports: readonly TargetReport[],
  status: ExitStatus,
  notes: string[],
  given: Options,
): Page[] {
  const options = { ...given, verbose: true };
  const accepted = reports.flatMap(({ name, findings }) =>
    findings
      .filter(({ acceptedBecause }) => acceptedBecause)
      .map(findingRow)
      .map((row) => ({ ...row, name: `${name}: ${row.name}` })),
  );
  const summary = pageOf({ ...summaryPage(reports, status, notes, options).heading, notes: [] }, [
    { title: "What could not be checked", rows: reports.flatMap(uncheckedRows) },
    { title: "What was accepted, and why", rows: accepted },
  ]);
  return [
    { ...withLimits(summary, reports, options), table: overviewTable(reports, options) },
    ...reports.map((report) => targetPage(report, options, true)),
  ];
}

function uncheckedRows({ name, status, reason, result }: TargetReport): Row[] {
  if (result && status !== "AUTH_REQUIRED" && status !== "PARTIAL") return [];
  const tag = status.toLowerCase().replace("_", " ");
  return [{ tag, tone: status === "DISABLED" ? "quiet" : "warn", name, text: reason ?? undefined }];
}
