import { describePolicy } from "@/lib/policy/describe";
import { findPolicy } from "@/lib/policy/load";
import type { Options } from "./options";

/** The options with their policy read. An option overrides the policy's threshold, and the summary says so. */
export async function withPolicy<Given extends Options>(options: Given): Promise<Given> {
  const policy = await findPolicy(options.policy);
  if (!policy) return options;
  const { failOn = policy.rules.failOn, failOnChange = policy.rules.failOnChange } = options;
  const summary = [
    describePolicy(policy),
    failOn !== (policy.rules.failOn ?? failOn) && `--fail-on ${failOn} overrides it.`,
    failOnChange !== (policy.rules.failOnChange ?? failOnChange) &&
      `--fail-on-change ${failOnChange} overrides it.`,
  ];
  const appliedPolicy = { ...policy, summary: summary.filter(Boolean).join(" ") };
  return { ...options, failOn, failOnChange, appliedPolicy };
}
