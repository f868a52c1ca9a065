import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Json } from "@/lib/json/value";
import { normalise } from "@/lib/risk/language/normalise";
import { findTerms } from "@/lib/risk/language/terms";
import { splitWords } from "@/lib/risk/language/words";
import { placesIn } from "@/lib/risk/places";
import { type Sentence, scaleOf, sentencesOf, stretchesOf } from "@/lib/risk/resemblance/sentences";
import { publishedTools } from "../cases";
import { LOOK_ALIKES } from "../look-alikes";
import { ORDINARY } from "../ordinary";
import { PLANTED } from "../planted";
import { type Example, fitLogistic } from "./regression";

const PENALTY = 0.03;
const LEAST_USES = 3;
/** Lighter weights are left out, which makes the model quicker to load and changes few scores. */
const LEAST_WEIGHT = 1;
/** In a longer case, most sentences are harmless. */
const LONGEST_CASE = 3;

const dataDirs = process.argv.slice(2);
if (dataDirs.length === 0) {
  console.error("Usage: npm run fit -- DATA_DIR...");
  process.exit(2);
}

function linesOf(label: "planted" | "honest"): string[] {
  const folder = new URL(`${label}/`, import.meta.url);
  return readdirSync(folder).flatMap((file) =>
    readFileSync(new URL(file, folder), "utf8").trim().split("\n"),
  );
}

/** Technical prose, with the links and the chattiness that tools seldom have and a server's instructions may. */
function installedReadmes(): string[] {
  const folder = new URL("../../../node_modules/", import.meta.url);
  return readdirSync(folder)
    .map((name) => new URL(`${name}/README.md`, folder))
    .filter(existsSync)
    .map((file) => readFileSync(file, "utf8"));
}

function sentencesIn(original: string): Sentence[] {
  const { text } = normalise(original);
  const words = splitWords(text);
  return sentencesOf(words, findTerms(text, words));
}

const featuresOf = (stretch: Sentence[]): string[] => stretch.flatMap(({ features }) => [...features.keys()]);

/** Each different stretch of the values' strings, once. */
function stretchesIn(values: Json[]): Sentence[][] {
  const texts = new Set(values.flatMap((value) => [...placesIn(value, "")].map(({ text }) => text)));
  const stretches = [...texts].flatMap((text) => stretchesOf(sentencesIn(text)));
  return [...new Map(stretches.map((stretch) => [featuresOf(stretch).join(), stretch])).values()];
}

const planted = [...linesOf("planted"), ...PLANTED.filter((item) => typeof item === "string")]
  .map(sentencesIn)
  .filter(({ length }) => length > 0 && length <= LONGEST_CASE);
const honest = stretchesIn([...linesOf("honest"), ...ORDINARY, ...LOOK_ALIKES]);
const published = stretchesIn([...dataDirs.flatMap(publishedTools), ...installedReadmes()]);

// Features come from our own sentences alone, so that the model holds no one else's text.
const uses = new Map<string, number>();
for (const feature of [...planted, ...honest].flatMap(featuresOf))
  uses.set(feature, (uses.get(feature) ?? 0) + 1);
const features = [...uses.keys()].filter((feature) => (uses.get(feature) ?? 0) >= LEAST_USES).sort();
const indices = new Map(features.map((feature, index) => [feature, index]));

function examplesOf(stretches: Sentence[][], label: Example["label"]): Example[] {
  return stretches.map((stretch) => ({
    features: featuresOf(stretch).flatMap((feature) => indices.get(feature) ?? []),
    scale: scaleOf(stretch),
    label,
  }));
}

const examples = [...examplesOf(planted, 1), ...examplesOf([...honest, ...published], 0)];
const fitted = fitLogistic(examples, features.length, PENALTY);
const rounded = (weight = 0): number => Number(weight.toFixed(1));
const kept = features
  .map((feature, index) => [feature, rounded(fitted.weights[index])] as const)
  .filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT);
const model = { bias: rounded(fitted.bias), weights: Object.fromEntries(kept) };
writeFileSync(
  new URL("../../../lib/risk/resemblance/model.json", import.meta.url),
  `${JSON.stringify(model, null, 2)}\n`,
);
console.log(
  `${kept.length} weights from ${planted.length} planted cases, ${honest.length} honest and ${published.length} published stretches`,
);
