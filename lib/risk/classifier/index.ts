import type { Reading } from "../language/reading";
import { featuresOf } from "./features";
import model from "./model.json";
import { weigherFor } from "./weights";

const CUES = 3;

const weightOf = weigherFor(model.weights);

/**
 * How much closer to manipulation than to documentation a linear model, fitted by eval/risk/fit, finds a sentence.
 * From 0 up it is suspicious.
 */
export function suspicionOf(reading: Reading): number {
  const { places, scale } = featuresOf(reading);
  let sum = 0;
  for (const feature of places.keys()) sum += weightOf(feature);
  return sum * scale - model.threshold;
}

/** The words that weighed most, in the order of the sentence. */
export function heaviestWords(reading: Reading): string[] {
  const byWord = reading.words.map((word, index) => ({ word, index, weight: 0 }));
  for (const [feature, index] of featuresOf(reading).places) {
    const place = byWord[index];
    if (place) place.weight += weightOf(feature);
  }
  return byWord
    .sort((a, b) => b.weight - a.weight)
    .slice(0, CUES)
    .sort((a, b) => a.index - b.index)
    .map(({ word }) => word);
}
