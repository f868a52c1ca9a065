import type { Verdict } from "@/lib/core/shapes";
import type { Subject, SubjectKind } from "@/lib/subjects/subject";

export type SubjectOf<Result extends Verdict> = Subject<unknown, unknown, unknown, unknown, Result>;
export type AnySubject = SubjectOf<Verdict>;

/** Each loads on first use, so that the command line pays only for the one that it needs. */
const LOADERS: Record<SubjectKind, () => Promise<AnySubject>> = {
  mcp: async () => (await import("@/lib/subjects/mcp/subject")).mcpSubject,
  a2a: async () => (await import("@/lib/subjects/a2a/subject")).a2aSubject,
  did: async () => (await import("@/lib/subjects/did/subject")).identitySubject,
};

export function loadSubject(kind: SubjectKind): Promise<AnySubject> {
  return LOADERS[kind]();
}
