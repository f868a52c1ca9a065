import { joinPhrases } from "@/lib/core/wording";
import { EFFECT_WORDING } from "@/lib/subjects/mcp/assess/behaviour";
import { declaresWriteAmong } from "@/lib/subjects/mcp/assess/shown-class";
import type { Citation } from "@/lib/subjects/mcp/effects/schema";
import type { McpTool } from "@/lib/subjects/mcp/result";
import { deniesTool, exemptsTool, type ServerNames } from "./globs";
import type { Policy } from "./schema";

export type JudgedTool = Pick<
  McpTool,
  "name" | "annotations" | "effects" | "evidence" | "declaredClass" | "destructiveEvidence"
>;

/** Why a tool is denied, and the place in its definition that shows it. */
export interface Denial extends Citation {
  /** The parts of the policy that deny it, such as "denyEffects: write". */
  rules: string[];
}

interface Ground extends Omit<Citation, "why"> {
  rule: string;
  /** Completes "It". */
  clause: string;
}

type DeniedEffect = NonNullable<Policy["denyEffects"]>[number];

/** Says of each tool of one server why the policy denies it. Null for a tool that it allows. */
export function denialAmong(
  tools: readonly JudgedTool[],
  { denyEffects = [], denyTools = [], allowTools = [] }: Policy,
  server: ServerNames,
): (tool: JudgedTool) => Denial | null {
  const declaresWrite = declaresWriteAmong(tools);
  return (tool) => {
    const { name } = tool;
    if (allowTools.some((glob) => exemptsTool(glob, name, server))) return null;
    const glob = denyTools.find((candidate) => deniesTool(candidate, name, server));
    const grounds: Ground[] = [...new Set(denyEffects)].flatMap((effect) => {
      const found = evidenceOf(effect, tool, declaresWrite(tool));
      return found ? { ...found, rule: `denyEffects: ${effect}` } : [];
    });
    if (glob !== undefined)
      grounds.push({
        rule: `denyTools: ${glob}`,
        clause: "has a denied name",
        pointer: "/name",
        excerpt: name,
      });
    if (!grounds[0]) return null;
    const rules = grounds.map(({ rule }) => rule);
    const clauses = joinPhrases([...new Set(grounds.map(({ clause }) => clause))]);
    const why = `It ${clauses}, which the policy denies (${rules.join("; ")}).`;
    return { rules, why, pointer: grounds[0].pointer, excerpt: grounds[0].excerpt };
  };
}

function evidenceOf(
  effect: DeniedEffect,
  tool: JudgedTool,
  declaresWrite: boolean,
): Omit<Ground, "rule"> | null {
  const destroys = tool.destructiveEvidence && { ...tool.destructiveEvidence, clause: "can destroy data" };
  if (effect === "destructive") return destroys;
  if (tool.effects.includes(effect)) {
    const { pointer = "/name", excerpt = tool.name } =
      tool.evidence.find((item) => item.effect === effect) ?? {};
    return { pointer, excerpt, clause: `appears to ${EFFECT_WORDING[effect]}` };
  }
  if (effect !== "write") return null;
  if (!declaresWrite) return destroys;
  return { pointer: "/annotations/readOnlyHint", excerpt: "false", clause: "declares that it writes" };
}
