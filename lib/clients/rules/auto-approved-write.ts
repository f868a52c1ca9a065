import { listSome } from "@/lib/core/wording";
import { judgeEffects } from "@/lib/subjects/mcp/effects/judge";
import type { McpTool } from "@/lib/subjects/mcp/result";
import { matchesWildcard } from "../wildcard";
import type { ConfigRule } from "./rule";

export const autoApprovedWrite: ConfigRule = {
  id: "auto-approved-write",
  severity: "medium",
  why: "It lets tools that write run without asking, so text that misleads the model can change your data unseen.",
  fix: "Approve automatically only the tools that read.",
  find({ approvals: { allow, except = [] }, tools }) {
    const matches = (patterns: string[], name: string): boolean =>
      patterns.some((pattern) => matchesWildcard(pattern, name));
    // Without the server's list, a name is all there is to go by.
    const writers = tools ? tools.filter(writes).map(({ name }) => name) : allow.filter(nameWrites);
    const approved = [...new Set(writers)]
      .filter((name) => matches(allow, name) && !matches(except, name))
      .sort();
    if (approved.length === 0) return [];
    return [{ excerpt: approved.includes("*") ? "every tool" : listSome(approved, 12, (name) => name) }];
  },
};

function writes({ effects, declaredClass, destructive }: McpTool): boolean {
  return destructive || declaredClass === "write" || effects.includes("write");
}

function nameWrites(name: string): boolean {
  if (name === "*") return true;
  const { effects, confident } = judgeEffects({ name });
  return confident && effects.includes("write");
}
