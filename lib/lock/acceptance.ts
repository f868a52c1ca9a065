import type { AnyResult } from "@/lib/check/provenance";
import type { Finding } from "@/lib/core/shapes";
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
type FindingKey = Omit<Acceptance, "reason">;

export function idOf(pinName: string, { rule, subject, pointer, definitionSha256 }: FindingKey): string {
  return sha256Hex(JSON.stringify([pinName, rule, subject, pointer, definitionSha256])).slice(0, 12);
}

/** A key for each finding. Null for the entry that stands for findings too many to list. */
export async function findingKeys({
  findings,
  result,
  snapshot,
}: TargetFindings): Promise<(FindingKey | null)[]> {
  const definitions = result && (await loadSubject(result.kind)).definitionHashes?.(result);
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

/** Gives each finding its id and the reason for which it was accepted, and keeps the acceptances that still apply. */
export async function applyAcceptances(
  target: TargetFindings,
  accepted: readonly Acceptance[],
): Promise<{ findings: ListedFinding[]; stillAccepted: Acceptance[] }> {
  const { name, findings } = target;
  const reasons = new Map(accepted.map((acceptance) => [idOf(name, acceptance), acceptance.reason]));
  const ids = (await findingKeys(target)).map((key) => key && idOf(name, key));
  const present = new Set(ids);
  return {
    findings: findings.map((finding, index) => {
      const id = ids[index];
      return id ? { ...finding, id, acceptedBecause: reasons.get(id) ?? null } : finding;
    }),
    stillAccepted: accepted.filter((acceptance) => present.has(idOf(name, acceptance))),
  };
}
