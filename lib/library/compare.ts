import { driftBetween } from "@/lib/check/compare";
import { localContext } from "@/lib/check/local-context";
import { invalidRequest } from "@/lib/core/problem";
import { type Change, type Drift, type Finding, isRiskSignal } from "@/lib/core/shapes";
import { driftOf, notComparable } from "@/lib/drift/status";
import { hashDocument } from "@/lib/json/bytes";
import { loadSubject, SUBJECT_KINDS } from "@/lib/subjects";
import { rejectingWithProblem } from "./call";
import type { AgentCardInspection, DidInspection, McpInspection } from "./inspect";

export type Inspection = McpInspection | AgentCardInspection | DidInspection;

/**
 * The drift between two results of the same kind. They may come from this library, from the API or from
 * `--json`, and may have been saved as JSON in between.
 *
 * @example
 * const drift = await compare(lastWeek, await inspectMcp(url));
 * if (drift.status === "CHANGED") console.log(drift.severity, drift.changes);
 */
export function compare(before: Inspection, after: Inspection): Promise<Drift> {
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

    const { hash, json } = hashDocument(earlier);
    const [surfaceBefore, surfaceAfter] = [subject.surfaceHash(earlier), subject.surfaceHash(later)];
    const drift = await driftBetween(
      subject,
      { surfaceHash: surfaceBefore, snapshotHash: hash, loadSnapshot: async () => json },
      { surfaceHash: surfaceAfter, snapshot: { value: later }, incompleteReason: null },
      await localContext([], {}),
    );
    const isExact = surfaceBefore === before.surfaceHash && surfaceAfter === after.surfaceHash;
    const unlisted = drift.status === "CHANGED" ? [] : unlistedChanges(before, after, isExact);
    const changes = [...unlisted, ...drift.changes];
    return {
      ...(unlisted.length > 0
        ? driftOf({ added: [], removed: [], changed: drift.changed, changes }, false)
        : drift),
      previousObservedAt: before.observedAt,
      previousObservationId: before.observationId ?? null,
    };
  });
}

/**
 * A result holds less than the server sent: long numbers are rounded, and a list's `_meta` is left out.
 * Its fingerprint and its findings still show a change there.
 */
function unlistedChanges(before: Inspection, after: Inspection, isExact: boolean): Change[] {
  const keyOf = ({ rule, subject, excerpt }: Finding): string => JSON.stringify([rule, subject, excerpt]);
  const known = new Set(before.findings.map(keyOf));
  const isNew = (finding: Finding): boolean =>
    before.rulesVersion === after.rulesVersion && isRiskSignal(finding) && !known.has(keyOf(finding));
  const changes = after.findings.filter(isNew).map(
    ({ subject, pointer, excerpt, why }): Change => ({
      subject,
      pointer,
      before: null,
      after: excerpt,
      severity: "security",
      summary: why,
    }),
  );
  if (isExact || !before.surfaceHash || !after.surfaceHash || before.surfaceHash === after.surfaceHash)
    return changes;
  const summary = "It differs in a detail that the results do not hold, such as a very long number.";
  return [
    ...changes,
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
