import type { ProblemCode, ProblemDetails } from "@/lib/core/problem";

export const EXIT = { fine: 0, failed: 1, usage: 2, login: 3, unreachable: 4 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** A script that puts up with an outage or a login must still hear of drift elsewhere. */
const PRECEDENCE = [EXIT.failed, EXIT.usage, EXIT.unreachable, EXIT.login];

const EXIT_BY_CODE: Partial<Record<ProblemCode, ExitStatus>> = {
  AUTH_REQUIRED: EXIT.login,
  INVALID_REQUEST: EXIT.usage,
  INVALID_DID: EXIT.usage,
  CAIP10_HAS_NO_INGRESS: EXIT.usage,
  METHOD_NOT_SUPPORTED: EXIT.usage,
};

export function worstExit(statuses: readonly ExitStatus[]): ExitStatus {
  return PRECEDENCE.find((status) => statuses.includes(status)) ?? EXIT.fine;
}

export function exitOfProblem({ code }: ProblemDetails): ExitStatus {
  return EXIT_BY_CODE[code] ?? EXIT.unreachable;
}
