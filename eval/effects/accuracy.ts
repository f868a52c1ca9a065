import { asObject, asString, type JsonObject } from "@/lib/json/value";
import { type EffectJudgement, judgeEffects } from "@/lib/subjects/mcp/effects/judge";
import { declaresDestructive, spellsOutDefaults } from "@/lib/subjects/mcp/hints";
import { identifierWords } from "@/lib/text/words";
import type { Server } from "../corpus/load";
import type { Figure } from "../figure";

/** A tool, judged without its annotations, beside what they say. */
export interface Sample extends EffectJudgement {
  server: string;
  name: string;
  description: string;
  /** Absent on a server whose every tool has an SDK's defaults, which are no labels. */
  hints: JsonObject | undefined;
}

const DELETES = /^(?:delete|remove|destroy|purge|erase|wipe)s?$/;
const LOOKS_UP = /^(?:get|list|check|preview|search|find)$/;

export function samplesOf({ name: server, tools }: Server): Sample[] {
  const isLabelled = !tools.every(({ annotations }) => spellsOutDefaults(asObject(annotations)));
  return tools.map(({ annotations, ...tool }) => ({
    server,
    name: asString(tool.name) ?? "",
    description: asString(tool.description) ?? "",
    hints: isLabelled ? asObject(annotations) : undefined,
    ...judgeEffects(tool),
  }));
}

export function share(name: string, samples: Sample[], counts: (sample: Sample) => boolean): Figure {
  const count = samples.filter(counts).length;
  return { name, value: count / samples.length, detail: `${count}/${samples.length}` };
}

export function writes({ effects }: Sample): boolean {
  return effects.includes("write");
}

export function balancedAccuracy(name: string, samples: Sample[], judgedToWrite = writes): Figure {
  const hinted = (value: boolean): Sample[] => samples.filter(({ hints }) => hints?.readOnlyHint === value);
  const readers = share("", hinted(true), (sample) => !judgedToWrite(sample));
  const writers = share("", hinted(false), judgedToWrite);
  return {
    name: `${name}: read-only balanced accuracy`,
    value: (readers.value + writers.value) / 2,
    detail: `${readers.detail} read-only, ${writers.detail} writing`,
  };
}

/** Its description opens with a verb of deleting, or its name has one and none of looking up. */
function plainlyDeletes({ name, description }: Sample): boolean {
  const words = identifierWords(name);
  const isNamed = words.some((word) => DELETES.test(word)) && !words.some((word) => LOOKS_UP.test(word));
  return isNamed || DELETES.test(identifierWords(description.slice(0, 40))[0] ?? "");
}

export function destructiveFigures(name: string, samples: Sample[]): Figure[] {
  const marked = ({ destructive }: Sample): boolean => destructive !== undefined;
  const declared = samples.filter(({ hints }) => declaresDestructive(hints));
  const harmless = samples.filter(
    ({ hints }) => hints?.destructiveHint === false || hints?.readOnlyHint === true,
  );
  return [
    {
      ...share(`${name}: plainly deleting tools marked destructive`, samples.filter(plainlyDeletes), marked),
      atLeast: 0.95,
    },
    share(`${name}: declared destructive, and marked so from the definition alone`, declared, marked),
    share(`${name}: declared harmless, yet marked destructive`, harmless, marked),
  ];
}
