import type * as z from "zod";
import { a2aOperations } from "./a2a";
import { delegationOperations } from "./delegation";
import { getFeed } from "./feed";
import { getHealth } from "./health";
import { historyOperations } from "./history";
import { identityOperations } from "./identity";
import { loginOperations } from "./login";
import { mcpOperations } from "./mcp";
import { watchOperations } from "./watch";
import { workspaceOperations } from "./workspace";

export const OPERATIONS = {
  ...mcpOperations,
  ...a2aOperations,
  ...delegationOperations,
  ...identityOperations,
  ...historyOperations,
  ...loginOperations,
  ...watchOperations,
  ...workspaceOperations,
  getFeed,
  getHealth,
};

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> = z.input<(typeof OPERATIONS)[Name]["input"]>;
export type OutputOf<Name extends OperationName> = z.output<(typeof OPERATIONS)[Name]["output"]>;
