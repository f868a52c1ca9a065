import { clip } from "@/lib/core/wording";
import type { Judgement } from "@/lib/drift/changes";
import { type Difference, differences } from "@/lib/drift/differences";
import { asObject, type Json } from "@/lib/json/value";
import { nameOf } from "../definition";
import { dataEdits, describeEdit, type Edit, show } from "./edit";
import { plainRules } from "./resources";

export const PROMPT_RULES = plainRules("prompt", new Map([["arguments", argumentEdits]]));

function argumentEdits(before: Json | undefined, after: Json | undefined): Edit[] {
  const [earlier, later] = [before, after].map((side) => (Array.isArray(side) ? side : []));
  const edits = differences(earlier, later, (path) => (path.length === 0 ? nameOf : undefined)).map(
    (difference): Edit => ({
      pointer: `/arguments${difference.pointer}`,
      before: difference.before,
      after: difference.after,
      ...judgeArgument(difference),
    }),
  );
  return edits.length > 0 ? edits : dataEdits(before, after, "/arguments", "Arguments");
}

function judgeArgument({ path, key, kind, before, after }: Difference): Judgement {
  if (key === undefined) return { severity: "review", summary: "The order of its arguments changed." };
  const argument = `Argument ${show(key)}`;
  if (path.length > 1) {
    const newlyRequired = path.length === 2 && path[1] === "required" && after === true;
    const what = newlyRequired
      ? "now required"
      : describeEdit(clip(path.slice(1).join("."), 60), before, after);
    return { severity: newlyRequired ? "breaking" : "review", summary: `${argument}: ${what}.` };
  }
  if (kind === "removed") return { severity: "breaking", summary: `${argument} was removed.` };
  return asObject(after)?.required === true
    ? { severity: "breaking", summary: `${argument} was added, and is required.` }
    : { severity: "review", summary: `${argument} was added, and is optional.` };
}
