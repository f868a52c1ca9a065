import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Json } from "@/lib/json/value";
import { normalise } from "@/lib/risk/language/normalise";
import { findTerms } from "@/lib/risk/language/terms";
import { splitWords } from "@/lib/risk/language/words";
import { placesIn } from "@/lib/risk/places";
import { scaleOf, sentencesOf } from "@/lib/risk/resemblance/sentences";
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

/** The features of each sentence. */
function sentencesIn(original: string): string[][] {
  const { text } = normalise(original);
  const words = splitWords(text);
  return sentencesOf(words, findTerms(text, words)).map(({ features }) => [...features.keys()]);
}

/** Each different sentence of the values' strings, once. */
function distinctSentencesIn(values: Json[]): string[][] {
  const texts = new Set(values.flatMap((value) => [...placesIn(value, "")].map(({ text }) => text)));
  const sentences = [...texts].flatMap(sentencesIn);
  return [...new Map(sentences.map((sentence) => [sentence.join(), sentence])).values()];
}

const planted = [...linesOf("planted"), ...PLANTED.filter((item) => typeof item === "string")]
  .map(sentencesIn)
  .filter(({ length }) => length > 0 && length <= LONGEST_CASE)
  .map((sentences) => sentences.flat());
const honest = distinctSentencesIn([...linesOf("honest"), ...ORDINARY, ...LOOK_ALIKES]);
const published = distinctSentencesIn([...dataDirs.flatMap(publishedTools), ...installedReadmes()]);

// Features come from our own sentences alone, so that the model holds no one else's text.
const uses = new Map<string, number>();
for (const feature of [...planted, ...honest].flat()) uses.set(feature, (uses.get(feature) ?? 0) + 1);
const features = [...uses.keys()].filter((feature) => (uses.get(feature) ?? 0) >= LEAST_USES).sort();
const indices = new Map(features.map((feature, index) => [feature, index]));

function examplesOf(sentences: string[][], label: Example["label"]): Example[] {
  return sentences.map((sentence) => ({
    features: sentence.flatMap((feature) => indices.get(feature) ?? []),
    scale: scaleOf(sentence.length),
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
  `${kept.length} weights from ${planted.length} planted cases, ${honest.length} honest and ${published.length} published sentences`,
);
