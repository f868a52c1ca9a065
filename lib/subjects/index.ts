import { a2aDescriptor } from "./a2a/descriptor";
import { didDescriptor } from "./did/descriptor";
import { mcpDescriptor } from "./mcp/descriptor";
import type { AnySubject } from "./subject";

/** Every kind of thing that can be inspected. A new kind is one more entry here. */
export const SUBJECTS = { mcp: mcpDescriptor, a2a: a2aDescriptor, did: didDescriptor };

export type SubjectKind = keyof typeof SUBJECTS;
export const SUBJECT_KINDS = Object.keys(SUBJECTS) as [SubjectKind, ...SubjectKind[]];

export function loadSubject(kind: SubjectKind): Promise<AnySubject> {
  return SUBJECTS[kind].load();
}

/** The kind that an address or a file name suggests. Anything that suggests none is taken as MCP. */
export function kindOf(input: string): SubjectKind {
  return SUBJECT_KINDS.findLast((kind) => SUBJECTS[kind].typicalName?.test(input)) ?? "mcp";
}
