import { LRUCache } from "lru-cache";
import type { Finding } from "@/lib/core/shapes";
import { MAX_POINTER_LENGTH } from "@/lib/drift/changes";
import { sha256Hex } from "@/lib/json/digest";
import { asObject } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { checkConformance } from "../conformance/check";
import {
  type Definition,
  exactFingerprintOf,
  fingerprintOf,
  nameOfItem,
  readDefinition,
  schemaFingerprintOf,
} from "../definition";
import { exposureFindings } from "../exposure";
import { type ItemKind, labelOf } from "../labels";
import { estimateTokens } from "../tokens";
import { type Behaviour, judgeBehaviour, mismatchFindings } from "./behaviour";
import { scanOverridden } from "./overridden";

/** All that follows from one definition alone. */
export interface Assessment {
  name: string;
  label: string;
  sha256: string;
  exactSha256: string;
  canonical: string | null;
  findings: Finding[];
}

export interface ToolAssessment extends Assessment {
  schemaSha256: string | null;
  behaviour: Behaviour;
  tokenEstimate: number;
}

/** Held as JSON text, so that its size is known and no caller can alter an entry. */
const cache = new LRUCache<string, string>({
  maxSize: 48_000_000,
  maxEntrySize: 1_000_000,
  sizeCalculation: (entry, key) => entry.length + key.length,
});

export function assessTool(text: string): ToolAssessment {
  return remembered("tool", text, (definition) => {
    const assessment = assess("tool", definition);
    const tool = asObject(definition.value) ?? {};
    const behaviour = judgeBehaviour(tool);
    return {
      ...assessment,
      findings: [...assessment.findings, ...mismatchFindings(behaviour, assessment.label)],
      schemaSha256: schemaFingerprintOf(definition),
      behaviour,
      tokenEstimate: estimateTokens(tool),
    };
  });
}

export function assessItem(kind: Exclude<ItemKind, "tool">, text: string): Assessment {
  return remembered(kind, text, (definition) => assess(kind, definition));
}

function assess(kind: ItemKind, definition: Definition): Assessment {
  const name = nameOfItem(kind, definition.value);
  const label = labelOf(kind, name);
  const findings = [
    ...scanJson(definition.value, { subject: label }),
    ...scanOverridden(definition, label),
    ...exposureFindings(definition.value, label),
    ...checkConformance(kind, definition, label),
  ];
  return {
    name,
    label,
    sha256: fingerprintOf(definition),
    exactSha256: exactFingerprintOf(definition),
    canonical: definition.canonical,
    findings: findings.map(withBoundedPointer),
  };
}

/** One enormous member name would otherwise be repeated in every finding beneath it. */
function withBoundedPointer(finding: Finding): Finding {
  if (finding.pointer.length <= MAX_POINTER_LENGTH) return finding;
  const { span: _span, ...rest } = finding;
  return { ...rest, pointer: "" };
}

function remembered<T extends Assessment>(
  kind: ItemKind,
  text: string,
  judge: (definition: Definition) => T,
): T {
  const key = `${kind}:${sha256Hex(text)}`;
  const known = cache.get(key);
  if (known !== undefined) return JSON.parse(known);
  const assessment = judge(readDefinition(text));
  cache.set(key, JSON.stringify(assessment));
  return assessment;
}
