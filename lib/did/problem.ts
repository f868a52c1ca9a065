import { Problem, type ProblemCode } from "@/lib/core/problem";
import { asObject, type JsonObject } from "@/lib/json/value";
import type { RefusalStatus } from "./outcome";

/** What a DID's own host says is wrong, as against an answer that could not be had or read. */
export class InvalidDocument extends Problem {
  constructor(detail: string) {
    super("INVALID_DOCUMENT", detail);
  }
}

export function deactivated(did: string): InvalidDocument {
  return new InvalidDocument(`${did} has been deactivated, so none of its keys or services may be used.`);
}

/** Whether a document, a bare notice or a resolver's answer marks its DID as deactivated. */
export function saysDeactivated(answer: JsonObject): boolean {
  const places = [answer, answer.didDocument, answer.didDocumentMetadata, answer.didResolutionMetadata];
  return places.some((place) => asObject(place)?.deactivated === true);
}

const STATUSES: Partial<Record<ProblemCode, RefusalStatus>> = {
  INVALID_DID: "INVALID",
  METHOD_NOT_SUPPORTED: "UNSUPPORTED",
};

export function refusalStatusOf(problem: Problem): RefusalStatus {
  return problem instanceof InvalidDocument ? "INVALID" : (STATUSES[problem.code] ?? "INDETERMINATE");
}
