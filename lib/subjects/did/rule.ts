import type { Check, CheckStatus } from "@/lib/core/shapes";
import { clip, listSome } from "@/lib/core/wording";

/** Makes a rule's check with each status. A broken MUST fails, and a broken SHOULD warns. */
export type Rule = Record<Lowercase<CheckStatus>, (detail: string) => Check>;

export function rule(id: string, label: string): Rule {
  const giving =
    (status: CheckStatus) =>
    (detail: string): Check => ({ id, label, status, detail });
  return { pass: giving("PASS"), warn: giving("WARN"), fail: giving("FAIL"), skip: giving("SKIP") };
}

/** The sentences whose conditions held. */
export function faultsOf(...candidates: (string | false | null | undefined)[]): string[] {
  return candidates.filter((fault) => typeof fault === "string" && fault !== "") as string[];
}

/** One check out of a rule's broken MUSTs and SHOULDs. */
export function checkFromFaults(
  of: Rule,
  { must = [], should = [] }: { must?: string[]; should?: string[] },
  fine: string,
): Check {
  const detail = [...must, ...should].join(" ");
  return must.length > 0 ? of.fail(detail) : should.length > 0 ? of.warn(detail) : of.pass(fine);
}

const MAX_LISTED = 6;

/** Lists a remote party's values in a sentence, shortened. */
export function listed(values: readonly string[]): string {
  return listSome(values, MAX_LISTED, (value) => clip(value, 80));
}
