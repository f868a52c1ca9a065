import { writeFile } from "node:fs/promises";
import type { Collision } from "@/lib/check/targets/collisions";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault } from "@/lib/core/read-text";
import { printableJson } from "@/lib/json/printable";
import { EXIT, type ExitStatus } from "../exit";
import type { Options } from "../options";
import { exitOfAll, type TargetReport } from "../target-report";
import { type Alert, alertsOf } from "./alerts";
import { summaryPage, targetPage, withLimits } from "./describe";
import { fullReport } from "./full-report";
import { markdownReport } from "./markdown";
import { overviewTable } from "./overview";
import type { Page, Table } from "./page";
import { renderTerminal, screenOf } from "./terminal";
import { printError, write } from "./write";

/** One answer, in the shape that each format starts from. */
interface Printable {
  json: unknown;
  /** The last of them holds the verdict. */
  pages(): Page[];
  alerts(): Alert[];
  /** For Markdown to open with. */
  table?(): Table;
  /** For `--html`, with the verdict first. By default, the pages. */
  fullPages?(): Page[];
}

interface Run {
  reports: TargetReport[];
  collisions: Collision[];
  /** The lock file that lists the targets. */
  file: string | undefined;
  notes: string[];
  /** Whether the terminal gets the summary table too. */
  showsTable?: boolean;
  /** The reports that get a page of their own. By default, all do. */
  detailed?: TargetReport[];
}

type PrintOptions = Pick<Options, "json" | "sarif" | "markdown" | "html" | "appliedPolicy">;

/** Every format names the policy that applied. JSON and SARIF do so on standard error. */
export async function print(answer: Printable, options: PrintOptions): Promise<void> {
  await saveHtml(answer, options);
  await write(process.stdout, await render(answer, options));
  if (options.appliedPolicy && (options.json || options.sarif))
    await printError(options.appliedPolicy.summary);
}

export async function printOne(report: TargetReport, options: Options): Promise<ExitStatus> {
  const { result, problem, reason, exitStatus } = report;
  const answer = {
    json: result ?? problem,
    pages: () => [withLimits(targetPage(report, options, true), [report], options)],
    alerts: () => alertsOf(report, undefined),
    table: () => overviewTable([report], options),
    fullPages: () => fullReport([report], exitStatus, [], options),
  };
  if (result || options.json || options.sarif || options.markdown) await print(answer, options);
  else await saveHtml(answer, options);
  if (!result && reason) await printError(reason);
  return exitStatus;
}

export async function printMany(
  { reports, collisions, file, notes, showsTable, detailed = reports }: Run,
  options: Options,
): Promise<ExitStatus> {
  const exitStatus = exitOfAll(reports);
  const { appliedPolicy, verbose = false } = options;
  const policy = appliedPolicy ? { file: appliedPolicy.file, rules: appliedPolicy.rules } : undefined;
  const table = (): Table => overviewTable(reports, options);
  const pageOfTarget = (report: TargetReport): Page =>
    verbose
      ? withLimits(targetPage(report, options, true), [report], options)
      : targetPage(report, options, false);
  const answer = {
    json: { ok: exitStatus === EXIT.fine, exitStatus, targets: reports, collisions, policy },
    pages: () => [
      ...detailed.map(pageOfTarget),
      { ...summaryPage(reports, exitStatus, notes, options), table: showsTable ? table() : undefined },
    ],
    alerts: () => reports.flatMap((report) => alertsOf(report, file)),
    table,
    fullPages: () => fullReport(reports, exitStatus, notes, options),
  };
  await print(answer, options);
  return exitStatus;
}

async function render({ json, pages, alerts, table }: Printable, options: PrintOptions): Promise<string> {
  if (options.json) return printableJson(json);
  if (options.sarif) return printableJson((await import("./sarif")).toSarif(alerts()));
  const noted = withPolicyNote(pages(), -1, options);
  if (options.markdown) return markdownReport(noted, table?.(), new Date());
  return renderTerminal(noted, screenOf(process.stdout, process.env));
}

async function saveHtml({ pages, fullPages = pages }: Printable, options: PrintOptions): Promise<void> {
  if (options.html === undefined) return;
  const { renderHtml } = await import("./html");
  const html = renderHtml(withPolicyNote(fullPages(), 0, options), new Date());
  await writeFile(options.html, html).catch((error: unknown) => {
    throw invalidRequest(`${options.html} could not be written: ${fileFault(error)}.`);
  });
}

function withPolicyNote(pages: Page[], index: number, { appliedPolicy }: PrintOptions): Page[] {
  const page = pages.at(index);
  if (!appliedPolicy || !page) return pages;
  const notes = [{ label: "note:", text: appliedPolicy.summary }, ...(page.heading.notes ?? [])];
  return pages.with(index, { ...page, heading: { ...page.heading, notes } });
}
