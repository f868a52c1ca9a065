import { LRUCache } from "lru-cache";
import type { Finding } from "@/lib/core/shapes";
import { MAX_POINTER_LENGTH } from "@/lib/drift/changes";
import { sha256Hex } from "@/lib/json/digest";
import { asObject, type Json } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { checkConformance, costFindings } from "../conformance/check";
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
import { type Behaviour, judgeBehaviour, mismatchFindings } from "./behaviour";
import { scanOverridden } from "./overridden";
import { estimateTokens } from "./tokens";

/** All that follows from one definition alone. */
export interface Assessment {
  name: string;
  label: string;
  sha256: string;
  exactSha256: string;
  value: Json;
  canonical: string | null;
  findings: Finding[];
}

export interface ToolAssessment extends Assessment {
  schemaSha256: string | null;
  behaviour: Behaviour;
  tokenEstimate: number;
}

/** Held as text, so that its size is known and no caller can alter an entry. */
const cache = new LRUCache<string, { json: string; canonical: string | null }>({
  maxSize: 48_000_000,
  maxEntrySize: 1_000_000,
  sizeCalculation: ({ json, canonical }, key) => json.length + (canonical?.length ?? 0) + key.length,
});

export function assessTool(text: string): ToolAssessment {
  return remembered("tool", text, (definition) => {
    const assessment = assess("tool", definition);
    const tool = asObject(definition.value) ?? {};
    const behaviour = judgeBehaviour(tool);
    const tokenEstimate = estimateTokens(tool);
    assessment.findings.push(
      ...mismatchFindings(behaviour, assessment.label),
      ...costFindings(tokenEstimate, assessment.label),
    );
    return Object.assign(assessment, {
      schemaSha256: schemaFingerprintOf(definition),
      behaviour,
      tokenEstimate,
    });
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
    ...exposureFindings(definition.value, label, definition.canonical ?? undefined),
    ...checkConformance(kind, definition, label),
  ];
  const sha256 = fingerprintOf(definition);
  return {
    name,
    label,
    sha256,
    exactSha256: definition.unrounded === null ? sha256 : exactFingerprintOf(definition),
    value: definition.value,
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
  if (known)
    return Object.assign(JSON.parse(known.json), {
      canonical: known.canonical,
      value: JSON.parse(text.trim()),
    });
  const assessment = judge(readDefinition(text));
  const { canonical, value: _value, ...judged } = assessment;
  cache.set(key, { json: JSON.stringify(judged), canonical });
  return assessment;
}
