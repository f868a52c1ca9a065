import type { JsonObject } from "@/lib/json/value";
import type { CheckResult, CheckResults } from "../check-result";
import type { Constraint } from "../constraints/constraint";

/** What a well-formed token says, in the terms that all formats share. Times are Unix seconds. */
export interface Grant {
  issuer: string;
  subject: string;
  capabilities: string[];
  notBefore: number;
  /** How long before `notBefore` it is already accepted. */
  leeway: number;
  expires: number;
  jti: string;
  constraints: Constraint[];
  /** The hash of the configuration that the subject is expected to run. */
  configAttestation?: string;
  /** The format's own checks of this token. `ancestors` are the links above it, root first. */
  check(ancestors: Ancestor[], audience: string | undefined): CheckResults & { linkage: CheckResult };
}

export interface Ancestor {
  grant: Grant;
  digest: string;
}

export type Coverage = "covered" | "ambiguous" | "uncovered";

/** How a format writes capabilities. `covered` is transitive, so narrowing is checked a step at a time. */
export interface Grammar {
  /** Null for text that is no capability: it covers nothing and nothing covers it. */
  split(capability: string): string[] | null;
  compare(granted: string[], wanted: string[]): Coverage;
  /** Describes a well-formed name, to someone whose name is not. */
  shape: string;
}

export interface Format {
  typ: string;
  name: string;
  maxLinks: number;
  grammar: Grammar;
  /** Whether a fourth segment, holding a post-quantum signature, may follow the JWS. */
  hybrid: boolean;
  revocable: boolean;
  limitation: string;
  /** The claims that grant capabilities to a DID, below the given links. */
  grantClaims(subject: string, capabilities: string[], above: { jti: string; digest: string }[]): JsonObject;
  /** The grant, or what is wrong with the token's structure. */
  read(header: JsonObject, claims: JsonObject): Grant | string;
}
