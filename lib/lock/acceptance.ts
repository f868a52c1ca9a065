import type { AnyResult } from "@/lib/check/provenance";
import type { Change, Finding } from "@/lib/core/shapes";
import { jsonKey } from "@/lib/drift/equality";
import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import { loadSubject } from "@/lib/subjects";
import { LABELS } from "@/lib/subjects/mcp/labels";
import type { Acceptance } from "./format";

export interface ListedFinding extends Finding {
  /** What `agentprint accept` takes. Only a pinned target's findings have one. */
  id?: string;
  acceptedBecause?: string | null;
  acceptedBy?: string;
  /** The last day of its acceptance. Without `acceptedBecause`, that day has passed. */
  acceptedUntil?: string;
  /** For a finding about a configuration, its file. */
  file?: string;
}

/** The findings about one target, with what they were found in. */
export interface TargetFindings {
  name: string;
  findings: Finding[];
  result: AnyResult | null;
  snapshot: Json | null;
}

/** Identifies one finding, in one version of the definition that it is about. */
export type FindingKey = Omit<Acceptance, "reason" | "by" | "until">;

export function isInForce({ until }: Pick<Acceptance, "until">, now = new Date()): boolean {
  return until === undefined || now.toISOString().slice(0, 10) <= until;
}

export function idOf(pinName: string, { rule, subject, pointer, definitionSha256 }: FindingKey): string {
  return sha256Hex(JSON.stringify([pinName, rule, subject, pointer, definitionSha256])).slice(0, 12);
}

/** A key for each finding. Null for the entry that stands for findings too many to list. */
export async function findingKeys({
  findings,
  result,
  snapshot,
}: TargetFindings): Promise<(FindingKey | null)[]> {
  const definitions = await definitionsOf(result);
  const whole = sha256Hex(jsonKey(snapshot));
  // A finding about no single definition stays accepted while the snapshot and its excerpt stay the same.
  // One about a configuration is the same whether or not the server was started.
  const definitionOf = ({ subject, excerpt, file }: ListedFinding): string =>
    file ? sha256Hex(excerpt) : (definitions?.get(subject) ?? sha256Hex(jsonKey([whole, excerpt])));
  return findings.map((finding) => {
    const { rule, subject, pointer } = finding;
    return subject === LABELS.omittedFindings
      ? null
      : { rule, subject, pointer, definitionSha256: definitionOf(finding) };
  });
}

/** Gives each finding its id and the terms of its acceptance, and keeps the acceptances that still apply. */
export async function applyAcceptances(
  target: TargetFindings,
  accepted: readonly Acceptance[],
): Promise<{ findings: ListedFinding[]; stillAccepted: Acceptance[] }> {
  const { name, findings, result } = target;
  const definitions = await definitionsOf(result);
  const ignored = subjectsWithOnlyIgnoredChanges(result?.drift.changes ?? []);
  // An acceptance outlives a change that the policy ignores, or it would end every day.
  const current = accepted.map((acceptance) => {
    const definitionSha256 = ignored.has(acceptance.subject) && definitions?.get(acceptance.subject);
    return definitionSha256 ? { ...acceptance, definitionSha256 } : acceptance;
  });
  const byId = new Map(current.map((acceptance) => [idOf(name, acceptance), acceptance]));
  const ids = (await findingKeys(target)).map((key) => key && idOf(name, key));
  const present = new Set(ids);
  return {
    findings: findings.map((finding, index) => {
      const id = ids[index];
      if (!id) return finding;
      const terms = byId.get(id);
      const acceptedBecause = terms && isInForce(terms) ? terms.reason : null;
      return { ...finding, id, acceptedBecause, acceptedBy: terms?.by, acceptedUntil: terms?.until };
    }),
    // A violation is found only under its policy, and a run without that policy must not drop its acceptance.
    stillAccepted: [...byId].flatMap(([id, acceptance]) =>
      present.has(id) ||
      (acceptance.rule === "policy-violation" &&
        definitions?.get(acceptance.subject) === acceptance.definitionSha256)
        ? acceptance
        : [],
    ),
  };
}

async function definitionsOf(result: AnyResult | null): Promise<Map<string, string> | undefined> {
  return result ? (await loadSubject(result.kind)).definitionHashes?.(result) : undefined;
}

function subjectsWithOnlyIgnoredChanges(changes: readonly Change[]): Set<string> {
  const subjects = new Set(changes.flatMap(({ subject, ignoredBecause }) => (ignoredBecause ? subject : [])));
  for (const { subject, severity } of changes) if (severity !== "cosmetic") subjects.delete(subject);
  return subjects;
}
