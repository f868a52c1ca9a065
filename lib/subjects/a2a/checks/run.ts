import { firstOfEachRule } from "@/lib/core/ranking";
import { type Check, FINDING_SEVERITIES, type Finding } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import { revealInvisible } from "@/lib/risk/invisible";
import { subjectAt } from "../finding-subject";
import type { CardCheck, Evidence } from "./check";
import { fetchCheck } from "./fetch";
import { interfacesCheck } from "./interfaces";
import { originCheck } from "./origin";
import { providerCheck } from "./provider";
import { type Fault, RULES } from "./rules";
import { schemaCheck } from "./schema";
import { securityCheck } from "./security";
import { signatureCheck } from "./signature";
import { versionCheck } from "./version";

const CHECKS = [
  fetchCheck,
  schemaCheck,
  versionCheck,
  interfacesCheck,
  originCheck,
  providerCheck,
  securityCheck,
  signatureCheck,
];
const EFFECTS = ["PASS", "WARN", "FAIL"];
const FINDINGS_PER_RULE = 20;

export function runChecks(evidence: Evidence): { checks: Check[]; findings: Finding[] } {
  const runs = CHECKS.map((check) => ({
    check,
    faults: [...check.faults(evidence)].sort((a, b) => gravity(b) - gravity(a)),
  }));
  const listed = firstOfEachRule(
    runs.flatMap(({ faults }) => faults),
    FINDINGS_PER_RULE,
  );
  return {
    checks: runs.map(({ check, faults }) => outcomeOf(check, faults, evidence)),
    findings: Array.from(listed, (fault) => findingOf(fault, evidence)),
  };
}

function outcomeOf({ id, label, otherwise }: CardCheck, faults: Fault[], evidence: Evidence): Check {
  const [worst, ...others] = faults.filter(({ rule }) => RULES[rule][0] !== "PASS");
  if (!worst) return { id, label, ...otherwise(evidence) };
  const [status, , why] = RULES[worst.rule];
  const more = others.length > 0 ? ` And ${plural(others.length, "more fault")}.` : "";
  return { id, label, status, detail: fill(why, worst) + more };
}

function findingOf(fault: Fault, { capture }: Evidence): Finding {
  const { rule, pointer, value = "" } = fault;
  const [, severity, why, fix] = RULES[rule];
  const excerpt = shown(typeof value === "string" ? value : JSON.stringify(value));
  const subject = subjectAt(capture.card, pointer);
  return {
    rule,
    category: "conformance",
    severity,
    subject,
    pointer,
    excerpt,
    why: fill(why, fault),
    fix: fill(fix, fault),
  };
}

function gravity({ rule }: Fault): number {
  const [effect, severity] = RULES[rule];
  return EFFECTS.indexOf(effect) * FINDING_SEVERITIES.length + FINDING_SEVERITIES.indexOf(severity);
}

function fill(wording: string, { about = "" }: Fault): string {
  return wording.replaceAll("{}", () => shown(about));
}

function shown(text: string): string {
  return revealInvisible(clip(text, 300));
}
