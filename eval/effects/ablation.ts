import type { JsonObject } from "@/lib/json/value";
import { judgeEffects, RULES } from "@/lib/subjects/mcp/effects/judge";
import type { Figure } from "../figure";

function verdictOf(tool: JsonObject, rules = RULES): string {
  const { effects, confident, destructive } = judgeEffects(tool, rules);
  return [effects, confident, destructive !== undefined].join();
}

/** For each rule, how many tools would be judged otherwise without it. */
export function decidedByEachRule(tools: JsonObject[]): Figure {
  const judged = tools.map((tool) => ({
    tool,
    verdict: verdictOf(tool),
    cited: JSON.stringify(judgeEffects(tool)),
  }));
  const counts = Object.entries(RULES).flatMap(([question, rules]) =>
    rules.map((rule) => {
      const without = { ...RULES, [question]: rules.filter((other) => other !== rule) };
      const decided = judged.filter(
        ({ tool, verdict, cited }) => cited.includes(rule.why) && verdictOf(tool, without) !== verdict,
      );
      return { id: rule.id, count: decided.length };
    }),
  );
  return {
    name: `rules that alone decide none of ${tools.length} tools`,
    value: counts.filter(({ count }) => count === 0).length,
    detail: counts.map(({ id, count }) => `${id} ${count}`).join(", "),
  };
}
