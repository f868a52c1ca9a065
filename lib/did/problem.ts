import { Problem, type ProblemCode } from "@/lib/core/problem";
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

const STATUSES: Partial<Record<ProblemCode, RefusalStatus>> = {
  INVALID_DID: "INVALID",
  METHOD_NOT_SUPPORTED: "UNSUPPORTED",
};

export function refusalStatusOf(problem: Problem): RefusalStatus {
  return problem instanceof InvalidDocument ? "INVALID" : (STATUSES[problem.code] ?? "INDETERMINATE");
}
