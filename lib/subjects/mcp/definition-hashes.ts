import { jsonKey } from "@/lib/drift/equality";
import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import { LABELS } from "./labels";
import type { McpResult } from "./result";

/** The hash of each subject's definition, or of all its definitions where several share a name. */
export function definitionHashes(result: McpResult): Map<string, string> {
  const hashes = new Map<string, string>();
  const add = (label: string, hash: string): void => {
    hashes.set(label, hashes.has(label) ? sha256Hex(hashes.get(label) + hash) : hash);
  };
  const hashOf = (value: Json): string => sha256Hex(jsonKey(value));
  for (const item of [...result.tools, ...result.prompts, ...result.skills])
    add(item.label, item.definitionSha256);
  for (const item of [...result.resources, ...result.resourceTemplates])
    add(item.label, hashOf(item.definition));
  add(LABELS.toolList, hashOf(result.inventoryHash));
  add(LABELS.instructions, hashOf(result.instructions));
  add(LABELS.serverInfo, hashOf(result.serverInfo));
  add(LABELS.capabilities, hashOf(result.capabilities));
  // The result does not hold the `_meta` itself.
  add(
    LABELS.meta,
    hashOf(result.findings.flatMap(({ subject, excerpt }) => (subject === LABELS.meta ? excerpt : []))),
  );
  return hashes;
}
