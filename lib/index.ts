export type { LocalOptions as CheckOptions } from "./check/local-context";
export { Problem, type ProblemCode } from "./core/problem";
export type { Change, Check, Drift, Finding } from "./core/shapes";
export type { Withheld } from "./guard/report";
export { compare, type Inspection } from "./library/compare";
export {
  type AuthorizeToolBody,
  authorizeTool,
  type VerifyDelegationBody,
  verifyDelegation,
} from "./library/delegation";
export { type GuardOptions, guard } from "./library/guard";
export {
  type AgentCardInspection,
  analyzeAgentCard,
  analyzeTools,
  type DidInspection,
  type InspectOptions,
  inspectAgentCard,
  inspectDid,
  inspectMcp,
  type LocalCommand,
  type McpInspection,
  type PolicyOptions,
} from "./library/inspect";
export {
  type Delegation,
  type GeneratedKey,
  generateKey,
  issueDelegation,
  type PrivateKey,
  signAgentCard,
} from "./library/issuing";
export type { Policy } from "./policy/schema";
