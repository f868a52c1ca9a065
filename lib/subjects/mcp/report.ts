import type { McpCapture } from "./capture/types";
import type { McpResult, McpTool } from "./result";

/** A capture, and whether the caller's own credentials went with its requests. */
export type McpVisitCapture = McpCapture & { sentCredentials?: boolean };

/** Counted before the findings are cut to size. */
export interface Concerns {
  highRisks: number;
  mediumRisks: number;
  mismatches: number;
  /** Medium conformance findings in the definitions. */
  faults: number;
}

/** A result, less what depends on the history or differs on every check. Its `checks` lack `drift`. */
export interface McpReport
  extends Omit<McpResult, "headline" | "drift" | "transcript" | "tools" | "destructiveCount"> {
  tools: Omit<McpTool, "drift" | "shownClass">[];
  concerns: Concerns;
}

export type McpTrace = Pick<McpResult, "transcript">;
