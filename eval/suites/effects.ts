import { loadServerSets } from "../corpus/load";
import { decidedByEachRule } from "../effects/ablation";
import {
  balancedAccuracy,
  destructiveFigures,
  type Sample,
  samplesOf,
  share,
  writes,
} from "../effects/accuracy";
import labels from "../effects/labels.json";
import type { Figure, Suite } from "../figure";

const LABELLED_EFFECTS = ["network_egress", "system_execution"] as const;
type LabelledEffect = (typeof LABELLED_EFFECTS)[number];

const LABELS: Record<string, Partial<Record<LabelledEffect, string[]>>> = labels.servers;
const READING_KEYWORD = /get|list|read|search|find|describe|show/i;

function precisionAndRecall(effect: LabelledEffect, samples: Sample[]): Figure[] {
  const judged = ({ effects }: Sample): boolean => effects.includes(effect);
  const labelled = ({ server, name }: Sample): boolean => LABELS[server]?.[effect]?.includes(name) ?? false;
  return [
    share(`tools: ${effect} precision`, samples.filter(judged), labelled),
    share(`tools: ${effect} recall`, samples.filter(labelled), judged),
  ].map((figure) => ({ ...figure, atLeast: 0.9 }));
}

function doubts(name: string, samples: Sample[], mayName: boolean): Figure {
  const claims = samples.filter(({ hints }) => hints?.readOnlyHint === true);
  const doubted = claims.filter((sample) => sample.confident && writes(sample));
  const names = mayName ? doubted.map((sample) => ` ${sample.name}`).join("") : "";
  return {
    name: `${name}: read-only claims doubted`,
    value: doubted.length,
    detail: `of ${claims.length}${names}`,
  };
}

const suite: Suite = async (dataDir, { corpusDir, showHeldOut = false }) => {
  const sets = loadServerSets(dataDir, corpusDir);
  const figures = sets.flatMap(({ name, heldOut, servers }) => {
    const samples = servers.flatMap(samplesOf);
    return [
      { ...balancedAccuracy(name, samples), atLeast: 0.95 },
      balancedAccuracy(
        `${name}, by keywords in the name`,
        samples,
        (tool) => !READING_KEYWORD.test(tool.name),
      ),
      doubts(name, samples, !heldOut || showHeldOut),
      ...destructiveFigures(name, samples),
      ...(name === "tools" ? LABELLED_EFFECTS.flatMap((effect) => precisionAndRecall(effect, samples)) : []),
    ];
  });
  const tuning = sets.filter(({ heldOut }) => !heldOut).flatMap(({ servers }) => servers);
  return [...figures, decidedByEachRule(tuning.flatMap(({ tools }) => tools))];
};

export default suite;
