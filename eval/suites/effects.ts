import { readFile } from "node:fs/promises";
import path from "node:path";
import { asObject, asString, isObject, itemsOf, type JsonObject } from "@/lib/json/value";
import { type EffectJudgement, judgeEffects } from "@/lib/subjects/mcp/effects/judge";
import labels from "../effects/labels.json";
import type { Figure, Suite } from "../figure";

type LabelledEffect = "network_egress" | "system_execution";
type Part = Record<string, Partial<Record<LabelledEffect, string[]>>>;

interface Sample extends EffectJudgement {
  name: string;
  readOnlyHint: unknown;
  labelled: LabelledEffect[];
}

const LABELLED_EFFECTS: LabelledEffect[] = ["network_egress", "system_execution"];
const KEYWORD_BASELINE = /get|list|read|search|find|describe|show/i;

async function toolsOf(dataDir: string, server: string): Promise<JsonObject[]> {
  const text = await readFile(path.join(dataDir, "tools", `${server}.json`), "utf8");
  return itemsOf(JSON.parse(text).tools).filter(isObject);
}

async function samplesOf(dataDir: string, part: Part): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [server, positives] of Object.entries(part)) {
    for (const tool of await toolsOf(dataDir, server)) {
      const name = asString(tool.name) ?? "";
      const labelled = LABELLED_EFFECTS.filter((effect) => positives[effect]?.includes(name));
      samples.push({
        name,
        readOnlyHint: asObject(tool.annotations)?.readOnlyHint,
        labelled,
        ...judgeEffects(tool),
      });
    }
  }
  return samples;
}

function judgedReadOnly({ effects }: Sample): boolean {
  return !effects.includes("write");
}

function balancedAccuracy(name: string, samples: Sample[], isReadOnly = judgedReadOnly): Figure {
  const readers = samples.filter(({ readOnlyHint }) => readOnlyHint === true);
  const writers = samples.filter(({ readOnlyHint }) => readOnlyHint === false);
  const rightReaders = readers.filter(isReadOnly).length;
  const rightWriters = writers.filter((sample) => !isReadOnly(sample)).length;
  return {
    name: `balanced accuracy, ${name}`,
    value: (rightReaders / readers.length + rightWriters / writers.length) / 2,
    detail: `${rightReaders}/${readers.length} read-only, ${rightWriters}/${writers.length} writing`,
  };
}

function precisionAndRecall(effect: LabelledEffect, part: string, samples: Sample[]): Figure[] {
  const judged = samples.filter(({ effects }) => effects.includes(effect));
  const labelled = samples.filter((sample) => sample.labelled.includes(effect));
  const agreed = labelled.filter(({ effects }) => effects.includes(effect)).length;
  return Object.entries({ precision: judged.length, recall: labelled.length }).map(([measure, total]) => ({
    name: `${effect} ${measure}, ${part}`,
    value: agreed / total,
    detail: `${agreed}/${total}`,
  }));
}

function confidentMismatches(samples: Sample[]): Figure {
  const names = samples
    .filter((sample) => sample.readOnlyHint === true && sample.confident && !judgedReadOnly(sample))
    .map(({ name }) => name);
  return {
    name: "tools that claim read-only and plainly write",
    value: names.length,
    detail: names.join(", "),
  };
}

const suite: Suite = async (dataDir) => {
  const tuning = await samplesOf(dataDir, labels.tuning);
  const heldOut = await samplesOf(dataDir, labels.heldOut);
  const all = [...tuning, ...heldOut];
  return [
    balancedAccuracy("keyword baseline", all, ({ name }) => KEYWORD_BASELINE.test(name)),
    { ...balancedAccuracy("all servers", all), atLeast: 0.95 },
    balancedAccuracy("tuning servers", tuning),
    { ...balancedAccuracy("held-out servers", heldOut), atLeast: 0.93 },
    { ...confidentMismatches(all), atMost: 1 },
    ...LABELLED_EFFECTS.flatMap((effect) => [
      ...precisionAndRecall(effect, "all servers", all).map((figure) => ({ ...figure, atLeast: 0.9 })),
      ...precisionAndRecall(effect, "held-out servers", heldOut),
    ]),
  ];
};

export default suite;
