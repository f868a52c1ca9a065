import type { EarlierState } from "@/lib/check/compare";
import { driftBetweenSides } from "@/lib/check/two-readings";
import { invalidRequest } from "@/lib/core/problem";
import { type Change, type Drift, type Finding, isRiskSignal } from "@/lib/core/shapes";
import { driftOf, notComparable } from "@/lib/drift/status";
import { loadSubject, SUBJECT_KINDS, SUBJECTS } from "@/lib/subjects";
import { rejectingWithProblem } from "./call";
import type { AgentCardInspection, DidInspection, McpInspection, PolicyOptions } from "./inspect";

export type Inspection = McpInspection | AgentCardInspection | DidInspection;

/**
 * The drift between two results of the same kind. They may come from this library, from the API or from
 * `--json`, and may have been saved as JSON in between. What a saved tool list does not hold, such as
 * `serverInfo`, is not compared with a live server: `reason` names it. A policy's `ignoreChanges` apply.
 *
 * @example
 * const drift = await compare(lastWeek, await inspectMcp(url));
 * if (drift.status === "CHANGED") console.log(drift.severity, drift.changes);
 */
export function compare(before: Inspection, after: Inspection, options: PolicyOptions = {}): Promise<Drift> {
  return rejectingWithProblem(async () => {
    if (
      ![before, after].every(
        (result) => SUBJECT_KINDS.includes(result?.kind) && Array.isArray(result.findings),
      )
    )
      throw invalidRequest("compare() takes two results, such as inspectMcp() gives.");
    if (before.kind !== after.kind)
      throw invalidRequest(`These results are of different kinds: ${before.kind} and ${after.kind}.`);
    const subject = await loadSubject(before.kind);
    const [earlier, later] = [before, after].map((result) =>
      "problem" in result || result.surfaceHash === null ? null : subject.snapshotOfResult(result),
    );
    if (!earlier || !later)
      return notComparable("One of the two results is partial, behind a login or failed.");

    const [surfaceBefore, surfaceAfter] = [subject.surfaceHash(earlier), subject.surfaceHash(later)];
    const { isFromFile } = SUBJECTS[before.kind];
    const [wasFile, isFile] = [isFromFile(before), isFromFile(after)];
    const drift = await driftBetweenSides(
      subject,
      { snapshot: earlier, isFromFile: wasFile },
      { snapshot: later, isFromFile: isFile },
      await amendmentOf(options, after),
    );
    const areAlike = wasFile === isFile;
    const isExact = surfaceBefore === before.surfaceHash && surfaceAfter === after.surfaceHash;
    const unlisted = [
      ...(drift.severity === "security" || !areAlike ? [] : newRiskChanges(before, after)),
      ...(drift.status === "CHANGED" || isExact ? [] : fingerprintChanges(before, after, areAlike)),
    ];
    const { added, removed, changed } = drift;
    return {
      ...(unlisted.length > 0
        ? driftOf({ added, removed, changed, changes: [...unlisted, ...drift.changes] }, false)
        : drift),
      previousObservedAt: before.observedAt,
      previousObservationId: before.observationId ?? null,
    };
  });
}

async function amendmentOf(
  { policy, serverName }: PolicyOptions,
  { target }: Inspection,
): Promise<EarlierState["amend"]> {
  if (policy === undefined) return undefined;
  const [{ loadPolicy }, { amendByPolicy }] = await Promise.all([
    import("@/lib/policy/load"),
    import("@/lib/policy/changes"),
  ]);
  return amendByPolicy(await loadPolicy(policy), [serverName ?? [], target ?? []].flat());
}

/** A result leaves out a list's `_meta`, but holds the findings about it. */
function newRiskChanges(before: Inspection, after: Inspection): Change[] {
  const keyOf = ({ rule, subject, excerpt }: Finding): string => JSON.stringify([rule, subject, excerpt]);
  const known = new Set(before.findings.map(keyOf));
  const isNew = (finding: Finding): boolean =>
    before.rulesVersion === after.rulesVersion && isRiskSignal(finding) && !known.has(keyOf(finding));
  return after.findings.filter(isNew).map(({ subject, pointer, excerpt, why }) => ({
    subject,
    pointer,
    before: null,
    after: excerpt,
    severity: "security",
    summary: why,
  }));
}

/** A result rounds long numbers, but its fingerprint still shows a change in them. */
function fingerprintChanges(before: Inspection, after: Inspection, areAlike: boolean): Change[] {
  if (before.surfaceHash === after.surfaceHash) return [];
  const summary = `It ${areAlike ? "differs" : "may differ"} in a detail that the results do not hold, such as a very long number.`;
  return [
    {
      subject: "fingerprint",
      pointer: "",
      before: before.surfaceHash,
      after: after.surfaceHash,
      severity: "review",
      summary,
    },
  ];
}
