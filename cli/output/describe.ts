import type { Provenance } from "@/lib/check/provenance";
import { worstFirst } from "@/lib/core/ranking";
import { type FindingSeverity, isAtLeast } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import type { ListedFinding } from "@/lib/lock/acceptance";
import { loginCommand } from "@/lib/login/command";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { EXIT, type ExitStatus } from "../exit";
import type { Options } from "../options";
import { failsOn, type Outcome } from "../outcome";
import { changeRow } from "./changes";
import { contentsOf } from "./contents";
import { checkRow, type Note, type Page, type Row, remark, type Section, type Tone } from "./page";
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
export function outcomePage(outcome: Outcome, options: Options, inFull: boolean): Page {
  const { name, status, exitStatus, reason, result, drift } = outcome;
  // The headline speaks of the server alone.
  const ofEntry = outcome.findings.filter(({ file, acceptedBecause }) => file && !acceptedBecause).length;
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
  const tone = status === "DISABLED" ? "quiet" : ENDINGS[exitStatus].tone;
  const checks =
    result?.checks.filter((check) => check.id !== "drift" && (inFull || check.status === "FAIL")) ?? [];
  const sections: Section[] = [
    {
      title: `Changes since the ${result?.selfReported ? "last published reading" : "pin"}`,
      rows: worstFirst(drift?.changes ?? []).map(changeRow),
    },
    { title: "Findings", rows: findingRows(outcome.findings, options) },
    { title: "Checks", rows: checks.map(checkRow) },
    ...(result && inFull ? contentsOf(result) : []),
    { title: "Limits of this check", rows: result && inFull ? result.limitations.map(remark) : [] },
  ];
  return {
    heading: {
      tag: status.replace("_", " "),
      tone,
      name,
      text: result?.headline ?? reason ?? undefined,
      notes,
    },
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}

export function summaryPage(
  outcomes: readonly Outcome[],
  status: ExitStatus,
  notes: string[],
  options: Options,
): Page {
  const counts = new Map<string, number>();
  for (const outcome of outcomes) counts.set(outcome.status, (counts.get(outcome.status) ?? 0) + 1);
  const tally = [...counts].map(([word, count]) => `${count} ${word.toLowerCase().replace("_", " ")}`);
  const failing = outcomes.flatMap(({ findings }) => findings.filter((finding) => failsOn(finding, options)));
  const grave =
    failing.length > 0 ? [`${plural(failing.length, "finding")} at or above ${options.failOn}`] : [];
  const advice: Note[] = [];
  if (outcomes.some((outcome) => outcome.status === "CHANGED" || outcome.status === "MOVED"))
    advice.push({ label: "to approve a change:", quote: "agentprint pin <target>" });
  if (failing.some(({ id }) => id))
    advice.push({ label: "to accept a finding:", quote: 'agentprint accept <id> --reason "…"' });
  const text = [`${[...tally, ...grave].join(", ")}.`, ...notes].join(" ");
  return { heading: { ...ENDINGS[status], text, notes: advice }, sections: [] };
}

function findingRows(findings: readonly ListedFinding[], options: Options): Row[] {
  const shown = findings.filter(
    (finding) => options.verbose || isAtLeast(finding.severity, "medium") || failsOn(finding, options),
  );
  const minor = findings.length - shown.length;
  const rest = minor > 0 ? [remark(`${plural(minor, "minor finding")}, which --verbose shows.`)] : [];
  return [...shown.map(findingRow), ...rest];
}

function findingRow(finding: ListedFinding): Row {
  const { severity, rule, subject, pointer, why, excerpt, decoded, fix, id, acceptedBecause, file } = finding;
  const name = `${`${subject} ${pointer}`.trim()} (${rule})`;
  if (acceptedBecause) return { tag: "accepted", tone: "quiet", name, text: acceptedBecause };
  const notes: Note[] = [
    ...(file ? [{ label: "in:", quote: file }] : []),
    ...(excerpt ? [{ label: "found:", quote: decoded ? clip(inline(excerpt), 80) : excerpt }] : []),
    ...(decoded ? [{ label: "reads:", quote: decoded }] : []),
    { label: "fix:", text: fix },
    ...(id ? [{ label: "id:", quote: id }] : []),
  ];
  return { tag: severity, tone: FINDING_TONES[severity], name, text: why, notes };
}
