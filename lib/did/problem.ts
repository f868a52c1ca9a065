import { Problem, type ProblemCode } from "@/lib/core/problem";
import { asObject, type JsonObject } from "@/lib/json/value";
import type { RefusalStatus } from "./refusal";

/** A document that is definitely invalid, as opposed to one that could not be fetched or read. */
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
  const parts = [answer, answer.didDocument, answer.didDocumentMetadata, answer.didResolutionMetadata];
  return parts.some((part) => asObject(part)?.deactivated === true);
}

const STATUSES: Partial<Record<ProblemCode, RefusalStatus>> = {
  INVALID_DID: "INVALID",
  METHOD_NOT_SUPPORTED: "UNSUPPORTED",
};

export function refusalStatusOf(problem: Problem): RefusalStatus {
  return problem instanceof InvalidDocument ? "INVALID" : (STATUSES[problem.code] ?? "INDETERMINATE");
}
