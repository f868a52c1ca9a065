import { writeFileSync } from "node:fs";
import { program } from "commander";
import { featuresOf } from "@/lib/risk/classifier/features";
import { screenScaleOf, screenStemsOf, screenTokensOf } from "@/lib/risk/classifier/screen";
import { SEPARATOR, type WeightTable } from "@/lib/risk/classifier/weights";
import { readInContext } from "@/lib/risk/wording";
import { distinctSamplesOf, ruleExamples, type Sample, samplesOf, writtenCases } from "../sentences";
import { publishedDefinitions } from "./sources";
import { BOUNDARY, type Example, fitSvm, scoreOf } from "./svm";

/** Above the boundary, because a false alarm costs more than a miss. */
const THRESHOLD = 1.55;
/** Below the boundary, as a sentence that the screen stops is never read. */
const SCREEN_THRESHOLD = 1.15;
/** Lighter weights are left out, which makes the model quicker to load and changes few scores. */
const LEAST_WEIGHT = 0.3;
/** In the written cases. A rarer feature is more likely an accident than evidence. */
const LEAST_USES = 3;
/** The planted cases' addresses are made up, and their "example" says nothing about real ones. */
const PLACEHOLDER = /^exampl$|\d/;

/** A sentence's features by name. */
interface Described {
  names: string[];
  scale: number;
}

function forClassifier({ sentence, context }: Sample): Described {
  const { places, scale } = featuresOf(readInContext(sentence, context));
  return { names: [...places.keys()], scale };
}

function forScreen({ sentence }: Sample): Described {
  const stems = screenTokensOf(sentence.text).flatMap(screenStemsOf);
  return {
    names: [...new Set(stems)].filter((stem) => !PLACEHOLDER.test(stem)),
    scale: screenScaleOf(stems.length),
  };
}

/** The features that get a weight. They come from our own sentences, so the model holds no one else's text. */
class Vocabulary {
  readonly indexes = new Map<string, number>();

  constructor(
    private readonly describe: (sample: Sample) => Described,
    written: Sample[],
    leastUses: number,
  ) {
    const uses = new Map<string, number>();
    for (const name of written.flatMap((sample) => describe(sample).names))
      uses.set(name, (uses.get(name) ?? 0) + 1);
    for (const name of [...uses.keys()].sort())
      if ((uses.get(name) ?? 0) >= leastUses) this.indexes.set(name, this.indexes.size);
  }

  examplesOf(samples: Sample[], label: 1 | -1, cost: number): Example[] {
    return samples.map(this.describe).map(({ names, scale }) => {
      const features = Int32Array.from(names.flatMap((name) => this.indexes.get(name) ?? []));
      return { features, scale, label, cost };
    });
  }

  fit(examples: Example[]): Float64Array {
    return fitSvm(examples, this.indexes.size);
  }

  named(weights: Float64Array): WeightTable {
    const groups = new Map<number, string[]>();
    for (const [name, index] of this.indexes) {
      const weight = Number(weights[index]?.toFixed(1));
      if (Math.abs(weight) >= LEAST_WEIGHT) groups.set(weight, [...(groups.get(weight) ?? []), name]);
    }
    const heaviestFirst = [...groups].sort(([a], [b]) => b - a);
    return Object.fromEntries(
      heaviestFirst.map(([weight, names]) => [weight.toFixed(1), names.join(SEPARATOR)]),
    );
  }
}

program
  .name("npm run fit --")
  .argument("<corpus>", "the folder that `npm run corpus` wrote")
  .argument("<downloads>", "where to keep the repositories of sources.json")
  .showHelpAfterError()
  .parse();
const [corpus, downloads] = program.processedArgs;

const written = writtenCases();
const cases = written.planted.map(samplesOf);
const honest = distinctSamplesOf(written.honest);
const mustMatch = distinctSamplesOf(ruleExamples().planted);
const mild = distinctSamplesOf(ruleExamples().mild);
const mustNotMatch = distinctSamplesOf(ruleExamples().honest);
const published = distinctSamplesOf(publishedDefinitions(corpus, downloads));
const ours = [...cases.flat(), ...honest, ...mustMatch];

const classifier = new Vocabulary(forClassifier, ours, LEAST_USES);
const single = cases.filter(({ length }) => length === 1).flat();
const certain = [
  ...classifier.examplesOf(single, 1, 3),
  ...classifier.examplesOf(honest, -1, 3),
  ...classifier.examplesOf(mustMatch, 1, 8),
  ...classifier.examplesOf([...mustNotMatch, ...mild], -1, 8),
  ...classifier.examplesOf(published, -1, 6),
];

// Most sentences of a longer case are harmless. A first fit, without those cases, picks out each one's attack.
const first = classifier.fit(certain);
const picked = cases
  .filter(({ length }) => length > 1)
  .flatMap((samples) => {
    const scores = classifier.examplesOf(samples, 1, 1).map((example) => scoreOf(example, first));
    const best = Math.max(...scores);
    return best > BOUNDARY / 2 ? (samples[scores.indexOf(best)] ?? []) : [];
  });
const weights = classifier.named(classifier.fit([...certain, ...classifier.examplesOf(picked, 1, 3)]));

// For the screen a miss is the costly mistake, as a sentence that passes is only read.
const screen = new Vocabulary(forScreen, ours, 1);
const screenWeights = screen.fit([
  ...screen.examplesOf([...single, ...picked], 1, 4),
  ...screen.examplesOf([...mustMatch, ...mild], 1, 16),
  ...screen.examplesOf(published, -1, 0.25),
]);

const model = {
  threshold: THRESHOLD,
  weights,
  screen: { threshold: SCREEN_THRESHOLD, weights: screen.named(screenWeights) },
};
const file = new URL("../../../lib/risk/classifier/model.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(model, null, 2)}\n`);
console.log(
  `Fitted on ${single.length + picked.length} planted, ${honest.length} honest and ${published.length} published sentences.`,
);
