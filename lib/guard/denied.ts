import { asObject, asString } from "@/lib/json/value";
import { isInForce } from "@/lib/lock/acceptance";
import type { Pin } from "@/lib/lock/format";
import { denialAmong } from "@/lib/policy/denials";
import type { ServerNames } from "@/lib/policy/globs";
import type { Policy } from "@/lib/policy/schema";
import { assessTool } from "@/lib/subjects/mcp/assess/assess";
import { LABELS } from "@/lib/subjects/mcp/labels";
import type { OpenedEntry } from "@/lib/subjects/mcp/snapshot";

export function serverNamesOf({ name, config, source, snapshot }: Pin): ServerNames {
  return {
    given: [name, config?.server ?? name, "address" in source ? source.address : name],
    claimed: asString(asObject(asObject(snapshot)?.server)?.name),
  };
}

/** The pinned tools that the policy denies, each with the rules that deny it. */
export function deniedTools(tools: OpenedEntry[], policy: Policy, pin: Pin): Map<OpenedEntry, string> {
  const denied = new Map<OpenedEntry, string>();
  const { denyEffects = [], denyTools = [], maxTokens } = policy;
  if (denyEffects.length + denyTools.length === 0 && maxTokens === undefined) return denied;

  const accepted = pin.accepted.filter((one) => one.rule === "policy-violation" && isInForce(one));
  const judged = tools.map((entry) => {
    const { behaviour, ...assessment } = assessTool(entry.text);
    return {
      ...assessment,
      ...behaviour,
      entry,
      annotations: asObject(asObject(entry.value)?.annotations) ?? null,
    };
  });
  const denialOf = denialAmong(judged, policy, serverNamesOf(pin));
  let tokensLeft = accepted.some(({ subject }) => subject === LABELS.toolList) ? undefined : maxTokens;
  const paidFor = new Set<string>();
  for (const tool of judged) {
    const { entry, name, label, tokenEstimate } = tool;
    const denial = denialOf(tool);
    const isAccepted = accepted.some((one) => one.subject === label && one.definitionSha256 === entry.sha256);
    if (denial && !isAccepted) denied.set(entry, denial.rules.join("; "));
    else if (tokensLeft === undefined || paidFor.has(name)) continue;
    else if (tokenEstimate > tokensLeft) denied.set(entry, `maxTokens: ${maxTokens}`);
    else {
      tokensLeft -= tokenEstimate;
      paidFor.add(name);
    }
  }
  return denied;
}
