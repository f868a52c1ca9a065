import type { Finding } from "@/lib/core/shapes";
import { jsonKey } from "@/lib/drift/equality";
import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import { LABELS } from "@/lib/subjects/mcp/labels";
import type { McpResult } from "@/lib/subjects/mcp/result";
import type { ListedFinding } from "../../cli/outcome";
import type { Sighting } from "../../cli/survey";
import type { Acceptance } from "./format";

/** One finding, in one version of the definition that it is about. */
type Claim = Omit<Acceptance, "reason">;

export function idOf(pinName: string, { rule, subject, pointer, definitionSha256 }: Claim): string {
  return sha256Hex(JSON.stringify([pinName, rule, subject, pointer, definitionSha256])).slice(0, 12);
}

/** A claim for each finding. Null for the entry that stands for findings too many to list. */
export function claimsOf({ outcome, snapshot }: Sighting): (Claim | null)[] {
  const definitions =
    outcome.kind === "mcp" && outcome.result ? definitionsOf(outcome.result as never) : null;
  const whole = sha256Hex(jsonKey(snapshot));
  // A card and a DID document are each one definition. What is about the wire lasts while its evidence does.
  const definitionOf = ({ subject, excerpt }: Finding): string =>
    definitions?.get(subject) ?? sha256Hex(jsonKey([whole, excerpt]));
  return outcome.findings.map((finding) => {
    const { rule, subject, pointer } = finding;
    return subject === LABELS.omittedFindings
      ? null
      : { rule, subject, pointer, definitionSha256: definitionOf(finding) };
  });
}

/** The findings, each with its id and the reason for which it was accepted; and the acceptances that still hold. */
export function applyAcceptances(
  sighting: Sighting,
  accepted: readonly Acceptance[],
): { findings: ListedFinding[]; standing: Acceptance[] } {
  const { name, findings } = sighting.outcome;
  const reasons = new Map(accepted.map((acceptance) => [idOf(name, acceptance), acceptance.reason]));
  const ids = claimsOf(sighting).map((claim) => claim && idOf(name, claim));
  const present = new Set(ids);
  return {
    findings: findings.map((finding, index) => {
      const id = ids[index];
      return id ? { ...finding, id, acceptedBecause: reasons.get(id) ?? null } : finding;
    }),
    standing: accepted.filter((acceptance) => present.has(idOf(name, acceptance))),
  };
}

/** The hash of each subject's definition, or of all its definitions where several share a name. */
function definitionsOf(result: McpResult): Map<string, string> {
  const hashes = new Map<string, string>();
  const add = (label: string, hash: string): void => {
    hashes.set(label, hashes.has(label) ? sha256Hex(hashes.get(label) + hash) : hash);
  };
  const hashOf = (value: Json): string => sha256Hex(jsonKey(value));
  for (const item of [...result.tools, ...result.prompts]) add(item.label, item.definitionSha256);
  for (const item of [...result.resources, ...result.resourceTemplates])
    add(item.label, hashOf(item.definition));
  add(LABELS.instructions, hashOf(result.instructions));
  add(LABELS.serverInfo, hashOf(result.serverInfo));
  return hashes;
}
