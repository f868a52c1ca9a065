import type { Collision } from "@/lib/check/targets/collisions";
import { printableJson } from "@/lib/json/printable";
import { EXIT, type ExitStatus } from "../exit";
import type { Options, OutputOptions } from "../options";
import { exitOfAll, type Outcome } from "../outcome";
import { type Alert, alertsOf } from "./alerts";
import { outcomePage, summaryPage } from "./describe";
import { renderMarkdown } from "./markdown";
import type { Page, Table } from "./page";
import { toSarif } from "./sarif";
import { renderTerminal, screenOf } from "./terminal";
import { printError, write } from "./write";

/** One answer, in the shape that each format starts from. */
interface Printable {
  json: unknown;
  pages(): Page[];
  alerts(): Alert[];
}

interface Run {
  outcomes: Outcome[];
  collisions: Collision[];
  /** The lock file that lists the targets. */
  file: string | undefined;
  notes: string[];
  /** Printed just above the summary. */
  table?: Table;
  /** The outcomes that get a page of their own. By default, all do. */
  detailed?: Outcome[];
}

export function print(answer: Printable, options: OutputOptions): Promise<void> {
  return write(process.stdout, render(answer, options));
}

export async function printOne(outcome: Outcome, options: Options): Promise<ExitStatus> {
  const { result, problem, reason } = outcome;
  const answer = {
    json: result ?? problem,
    pages: () => [outcomePage(outcome, options, true)],
    alerts: () => alertsOf(outcome, undefined),
  };
  if (result || options.json || options.sarif || options.markdown) await print(answer, options);
  if (!result && reason) await printError(reason);
  return outcome.exitStatus;
}

export async function printMany(
  { outcomes, collisions, file, notes, table, detailed = outcomes }: Run,
  options: Options,
): Promise<ExitStatus> {
  const exitStatus = exitOfAll(outcomes);
  const answer = {
    json: { ok: exitStatus === EXIT.fine, exitStatus, targets: outcomes, collisions },
    pages: () => [
      ...detailed.map((outcome) => outcomePage(outcome, options, options.verbose === true)),
      { ...summaryPage(outcomes, exitStatus, notes, options), table },
    ],
    alerts: () => outcomes.flatMap((outcome) => alertsOf(outcome, file)),
  };
  await print(answer, options);
  return exitStatus;
}

function render({ json, pages, alerts }: Printable, options: OutputOptions): string {
  if (options.json) return printableJson(json);
  if (options.sarif) return printableJson(toSarif(alerts()));
  if (options.markdown) return renderMarkdown(pages());
  return renderTerminal(pages(), screenOf(process.stdout, process.env));
}
