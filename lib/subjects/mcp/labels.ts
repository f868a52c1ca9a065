import { clip } from "@/lib/core/wording";
import { OMITTED_CHANGES } from "@/lib/drift/changes";

export type ItemKind = "tool" | "prompt" | "resource" | "resource template" | "skill";

/** The `subject` of findings and changes that are about no listed item. */
export const LABELS = {
  instructions: "server instructions",
  serverInfo: "server info",
  capabilities: "server capabilities",
  meta: "server metadata",
  redirect: "server redirect",
  toolList: "tool list",
  omittedFindings: "other findings",
} as const;

const RESERVED = new Set<string>([...Object.values(LABELS), OMITTED_CHANGES]);
const LOOKS_LABELLED = /^(unnamed |(tool|prompt|resource|resource template|skill) ")/;
const MAX_NAME_LENGTH = 256;

/** A tool goes by its bare name, unless that could pass for the label of something else. */
export function labelOf(kind: ItemKind, name: string): string {
  if (name === "") return `unnamed ${kind}`;
  const shown = clip(name, MAX_NAME_LENGTH);
  return kind === "tool" && !RESERVED.has(name) && !LOOKS_LABELLED.test(name) ? shown : `${kind} "${shown}"`;
}
