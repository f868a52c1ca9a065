import type { ChangeSeverity, FindingSeverity } from "@/lib/core/shapes";
import { RISK_RULES } from "@/lib/risk/rules";
import { EXIT } from "../exit";
import type { TargetReport } from "../target-report";

/** One thing for code scanning to show. */
export interface Alert {
  rule: string;
  description: string;
  help: string;
  severity: FindingSeverity;
  message: string;
  /** The file to show it in, if there is one. */
  file: string | undefined;
  /** The target's name, then the subject and the pointer within it. */
  place: string[];
}

const POLICY_BREACH = "A server offers what the policy denies.";

const CHANGE_SEVERITY: Record<ChangeSeverity, FindingSeverity> = {
  cosmetic: "info",
  review: "medium",
  breaking: "medium",
  security: "high",
};

/** Accepted findings and ignored changes are left out, since GitHub would open an alert for a suppressed result all the same. */
export function alertsOf(report: TargetReport, listedIn: string | undefined): Alert[] {
  const { name, source, status, reason, drift } = report;
  const file = source && "file" in source ? source.file : (listedIn ?? report.file);
  const findings = report.findings
    .filter(({ acceptedBecause }) => !acceptedBecause)
    .map(({ rule, category, why, fix, severity, subject, pointer, excerpt, file: config }) => {
      const message = `${name}: ${subject} ${pointer}: ${why} Found: ${excerpt}`;
      // A finding's own reason may quote the server, and this text stands for every alert of the rule.
      const description =
        RISK_RULES.find(({ id }) => id === rule)?.why ?? (category === "policy" ? POLICY_BREACH : why);
      return {
        rule,
        description,
        help: fix,
        severity,
        message,
        file: config ?? file,
        place: [name, subject, pointer],
      };
    });
  const changes = (status === "PINNED" ? [] : (drift?.changes ?? []))
    .filter(({ ignoredBecause }) => !ignoredBecause)
    .map(({ severity, subject, pointer, summary }) => ({
      rule: `drift-${severity}`,
      description: `A definition has a change of the class "${severity}".`,
      help: "Review the change with agentprint verify or diff. If it is wanted, pin the target again.",
      severity: CHANGE_SEVERITY[severity],
      message: `${name}: ${subject} ${pointer}: ${summary}`,
      file,
      place: [name, subject, pointer],
    }));
  if (reason === null || report.exitStatus === EXIT.fine) return [...findings, ...changes];
  const unverified: Alert = {
    rule: "not-verified",
    description: "A target could not be checked in full.",
    help: "Remove the cause that the message names, and run the check again.",
    severity: "high",
    message: `${name}: ${reason}`,
    file,
    place: [name],
  };
  return [unverified, ...findings, ...changes];
}
