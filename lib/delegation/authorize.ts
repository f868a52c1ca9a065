import { ruleOnConstraints, type UseRequest } from "./constraints/evaluate";
import { matcher } from "./formats/capabilities";
import type { Authorization, ConstraintRuling } from "./result";
import type { Authority, Verified } from "./verify";
import { quote, quoteAll } from "./wording";

export interface ToolRequest extends UseRequest {
  tool: string;
  /** Who is asking: it must be the chain's leaf. */
  agent?: string;
}

export type Ruling = Pick<Authorization, "authorized" | "reason" | "matchedCapability" | "constraints">;

export function authorize({ chain, authority }: Verified, request: ToolRequest): Authorization {
  const ruling = authority
    ? ruleOnTool(authority, request, new Date(chain.judgedAt))
    : denial(chain.headline);
  return {
    agent: request.agent ?? chain.leaf,
    tool: request.tool,
    decision: ruling.authorized ? "ALLOW" : "DENY",
    ...ruling,
    root: chain.root,
    expires: chain.notAfter,
    advisory: chain.trustedRoot === null,
    warnings: chain.warnings,
    limitations: chain.limitations,
  };
}

export function denial(reason: string, constraints: ConstraintRuling[] = []): Ruling {
  return { authorized: false, reason, matchedCapability: null, constraints };
}

/** What the grants allow, on the assumption that they are genuine and in force. */
export function ruleOnTool(
  { format: { grammar }, grants }: Authority,
  request: ToolRequest,
  at: Date,
): Ruling {
  const { tool, agent } = request;
  const { subject = "", capabilities = [] } = grants.at(-1) ?? {};
  if (agent !== undefined && agent !== subject) {
    return denial(`The chain delegates to ${quote(subject)}, not to ${quote(agent)}.`);
  }
  if (!grammar.split(tool)) {
    return denial(
      `${quote(tool)} cannot be granted. A tool is ${grammar.shape}, none empty or holding a blank or *.`,
    );
  }
  const { coverage, by } = matcher(grammar, capabilities)(tool);
  if (by === null) return denial(`The chain is valid, but no capability covers ${quote(tool)}.`);
  if (coverage !== "covered") {
    return denial(`${quote(by)} matches ${quote(tool)} only by a shorter path, which is ambiguous.`);
  }
  const constraints = ruleOnConstraints(grants, request, at);
  const objection = objectionAmong(constraints);
  if (objection) return denial(objection, constraints);
  const left = namesOf(constraints, "ENFORCED_BY_CALLER");
  const proviso = left.length > 0 ? ` The caller must enforce ${quoteAll(left)}.` : "";
  const reason = `The capability ${quote(by)} covers ${quote(tool)}.${proviso}`;
  return { authorized: true, reason, matchedCapability: by, constraints };
}

function objectionAmong(rulings: ConstraintRuling[]): string | null {
  const violated = rulings.find(({ outcome }) => outcome === "VIOLATED");
  if (violated) {
    return `The constraint ${quote(violated.name)} of link ${violated.link + 1} is not met. ${violated.detail}`;
  }
  const open = rulings.find(({ outcome }) => outcome === "NOT_EVALUATED");
  if (!open) return null;
  const names = quoteAll(namesOf(rulings, "NOT_EVALUATED"));
  return `The constraint ${quote(open.name)} cannot be evaluated. ${open.detail} If you enforce ${names} yourself, say so in enforcedByCaller.`;
}

function namesOf(rulings: ConstraintRuling[], wanted: ConstraintRuling["outcome"]): string[] {
  return [...new Set(rulings.filter(({ outcome }) => outcome === wanted).map(({ name }) => name))];
}
