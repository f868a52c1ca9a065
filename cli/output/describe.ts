import type { Provenance } from "@/lib/check/provenance";
import { gravestFirst, worstFirst } from "@/lib/core/ranking";
import type { Note, Row, Section, Tone } from "@/lib/core/rows";
import { type FindingSeverity, isAtLeast } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import type { ListedFinding } from "@/lib/lock/acceptance";
import { loginCommand } from "@/lib/login/command";
import { SUBJECTS } from "@/lib/subjects";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { EXIT, type ExitStatus } from "../exit";
import type { Options } from "../options";
import { failsOn, isPublishedChange, type TargetReport } from "../target-report";
import { changeRow } from "./changes";
import { checkRow, limitsSection, type Page, pageOf, remark } from "./page";
import { inline } from "./text";

const FINDING_TONES: Record<FindingSeverity, Tone> = {
  info: "quiet",
  low: "quiet",
  medium: "warn",
  high: "bad",
};

const ENDINGS: Record<ExitStatus, Pick<Row, "tag" | "tone">> = {
  [EXIT.fine]: { tag: "PASSED", tone: "good" },
  [EXIT.failed]: { tag: "FAILED", tone: "bad" },
  [EXIT.usage]: { tag: "INCOMPLETE", tone: "warn" },
  [EXIT.login]: { tag: "INCOMPLETE", tone: "warn" },
  [EXIT.unreachable]: { tag: "INCOMPLETE", tone: "warn" },
};

const LOGIN_ADVICE = 'Give a token with --header "ORIGIN Authorization: Bearer …", or in AGENTPRINT_HEADERS.';

function loginAdvice({ auth, target }: McpResult & Provenance): string {
  const lacksScope = auth.wwwAuthenticate?.includes("insufficient_scope") && auth.oauth?.scopes.length;
  const options = lacksScope ? ["--scope", auth.oauth?.scopes.join(" ") ?? ""] : [];
  const command = auth.oauth && target && loginCommand(target, options);
  if (!auth.credentialsRefused) return command ? `Sign in with: ${command}` : LOGIN_ADVICE;
  const check = "Check that the token is right, has not expired and has the scopes that listing needs.";
  return command ? `${check} To sign in anew, run: ${command}` : check;
}

/** The verdict, then what needs attention, then, with `inFull`, the evidence. */
export function targetPage(report: TargetReport, options: Options, inFull: boolean): Page {
  const { name, status, exitStatus, reason, result, drift } = report;
  // The headline speaks of the server alone.
  const ofEntry = report.findings.filter(({ file, acceptedBecause }) => file && !acceptedBecause).length;
  const notes: Note[] = [
    ...(result && ofEntry > 0
      ? [{ label: "note:", text: `Its configuration has ${plural(ofEntry, "finding")}.` }]
      : []),
    ...(result && reason ? [{ label: "why:", text: reason }] : []),
    ...(status === "AUTH_REQUIRED" && result
      ? [{ label: "try:", text: loginAdvice(result as McpResult & Provenance) }]
      : []),
    ...(result?.links ? [{ label: "published:", text: `${result.links.page} (self-reported)` }] : []),
  ];
  const shown = isPublishedChange(result) ? "CHANGED" : status;
  const passesChanged = exitStatus === EXIT.fine && (report.pin ?? shown) === "CHANGED";
  const tone = status === "DISABLED" ? "quiet" : passesChanged ? "warn" : ENDINGS[exitStatus].tone;
  const checks =
    result?.checks.filter((check) => check.id !== "drift" && (inFull || check.status === "FAIL")) ?? [];
  const sections: Section[] = [
    {
      title: `Changes since the ${result?.selfReported ? "last published reading" : "pin"}`,
      rows: worstFirst(drift?.changes ?? []).map(changeRow),
    },
    { title: "Findings", rows: findingRows(report.findings, options) },
    { title: "Checks", rows: checks.map(checkRow) },
    ...(result && inFull ? SUBJECTS[result.kind].contents(result, options.verbose === true) : []),
  ];
  const text = result?.headline ?? reason ?? undefined;
  return pageOf({ tag: shown.replace("_", " "), tone, name, text, notes }, sections);
}

/** Ends a page with the limits of its checks: one line, or with `--verbose` all of them. */
export function withLimits(page: Page, reports: readonly TargetReport[], { verbose }: Options): Page {
  const results = reports.flatMap(({ result }) => result ?? []);
  const [first] = results;
  const all = [...new Set(results.flatMap(({ limitations }) => limitations))];
  const main = first && !verbose ? SUBJECTS[first.kind].mainLimit(first) : undefined;
  return pageOf(page.heading, [...page.sections, limitsSection(all, main)]);
}

export function summaryPage(
  reports: readonly TargetReport[],
  status: ExitStatus,
  notes: string[],
  options: Options & { showMoved?: boolean },
): Page {
  const counts = new Map<string, number>();
  for (const report of reports) counts.set(report.status, (counts.get(report.status) ?? 0) + 1);
  const tally = [...counts].map(([word, count]) => `${count} ${word.toLowerCase().replace("_", " ")}`);
  const failing = reports.flatMap(({ findings }) => findings.filter((finding) => failsOn(finding, options)));
  const grave =
    failing.length > 0
      ? [`${plural(failing.length, "finding")} at or above ${options.failOn ?? "high"}`]
      : [];
  const advice: Note[] = [];
  if (!options.showMoved && reports.some(({ status }) => status === "MOVED"))
    advice.push({ label: "to see what changed:", quote: "add --show-moved" });
  if (reports.some((report) => report.status === "CHANGED" || report.status === "MOVED"))
    advice.push({ label: "to approve a change:", quote: "agentprint pin <target>" });
  if (failing.some(({ id }) => id))
    advice.push({ label: "to accept a finding:", quote: 'agentprint accept <id> --reason "…"' });
  const accepted = reports.flatMap(({ findings }) =>
    findings.filter(({ acceptedBecause }) => acceptedBecause),
  );
  const passed = accepted.length > 0 ? [plural(accepted.length, "accepted finding")] : [];
  const { failOnChange = "review" } = options;
  const threshold =
    failOnChange !== "review" && reports.some(({ status, pin }) => (pin ?? status) === "CHANGED")
      ? [`Changes milder than ${failOnChange} pass.`]
      : [];
  const text = [`${[...tally, ...grave, ...passed].join(", ")}.`, ...threshold, ...notes].join(" ");
  return { heading: { ...ENDINGS[status], text, notes: advice }, sections: [] };
}

function findingRows(findings: readonly ListedFinding[], options: Options): Row[] {
  const shown = findings.filter(
    (finding) =>
      options.verbose ||
      finding.acceptedUntil ||
      isAtLeast(finding.severity, "medium") ||
      failsOn(finding, options),
  );
  const minor = findings.length - shown.length;
  const rest = minor > 0 ? [remark(`${plural(minor, "minor finding")}, which --verbose shows.`)] : [];
  return [...gravestFirst(shown).map(findingRow), ...rest];
}

export function findingRow(finding: ListedFinding): Row {
  const { severity, rule, subject, pointer, why, excerpt, decoded, fix, id, acceptedBecause, file } = finding;
  const name = `${`${subject} ${pointer}`.trim()} (${rule})`;
  const { acceptedBy, acceptedUntil } = finding;
  if (acceptedBecause) {
    const terms = { "by:": acceptedBy, "until:": acceptedUntil, "finding:": `(${severity}) ${why}` };
    const notes = Object.entries(terms).flatMap(([label, text]) => (text ? [{ label, text }] : []));
    return { tag: "accepted", tone: "quiet", name, text: acceptedBecause, notes };
  }
  const notes: Note[] = [
    ...(acceptedUntil
      ? [{ label: "expired:", tone: "warn", text: `It was accepted until ${acceptedUntil}.` } as const]
      : []),
    ...(file ? [{ label: "in:", quote: file }] : []),
    ...(excerpt ? [{ label: "found:", quote: decoded ? clip(inline(excerpt), 80) : excerpt }] : []),
    ...(decoded ? [{ label: "reads:", quote: decoded }] : []),
    { label: "fix:", text: fix },
    ...(id ? [{ label: "id:", quote: id }] : []),
  ];
  return { tag: severity, tone: FINDING_TONES[severity], name, text: why, notes };
}
