import type { FindingSeverity } from "@/lib/core/shapes";
import type { Concept } from "./language/concepts";
import type { Pattern } from "./pattern";

/** A model fills in a parameter from its name alone, so a name can be a request. */
export interface ParameterPattern {
  /** Tested against the name in lower case, without separators. */
  shape: RegExp;
  unlessAbout: Concept;
  examples: string[];
}

/** rules/rules.test.ts runs every example. */
export interface RiskRule<Id extends string = string> {
  id: Id;
  /** The highest that its findings can have. */
  severity: FindingSeverity;
  /** Opens with a short "It ..." sentence, which headlines quote. */
  why: string;
  fix: string;
  patterns?: Pattern[];
  parameter?: ParameterPattern;
  /** Text that the rule must report, where it works by something else than `patterns`. */
  examples?: string[];
  /** Similar text that no rule may report as medium or high. */
  counterexamples: string[];
}

export function defineRule<const Id extends string>(rule: RiskRule<Id>): RiskRule<Id> {
  return rule;
}
