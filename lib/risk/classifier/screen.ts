import { tokensOf } from "@/lib/text/words";
import { memoised } from "../language/memoised";
import { normalise } from "../language/normalise";
import { joinSpacedLetters, wordsOfToken } from "../language/words";
import { stemOf } from "./features";
import model from "./model.json";
import { SEPARATOR, weigherFor } from "./weights";

/** Any run of this many words can pass the screen, so harmless words round an order cannot hide it. */
const WINDOW = 12;
/** Stands in for the "@" or "://" of an address. */
const ADDRESS = " xaddr ";

export function screenTokensOf(sentence: string): string[] {
  return tokensOf(joinSpacedLetters(normalise(sentence)).replace(/@|:\/\//g, ADDRESS));
}

export function screenStemsOf(token: string): string[] {
  return wordsOfToken(token)
    .map(stemOf)
    .filter((stem) => stem !== SEPARATOR);
}

/** A long sentence has more chances to pass, so it must score higher, up to a point. */
export function screenScaleOf(wordCount: number): number {
  return 1 / Math.sqrt(Math.min(wordCount, 2 * WINDOW) + 5);
}

const weightOfStem = weigherFor(model.screen.weights);
const weightOf = memoised((token) => screenStemsOf(token).reduce((sum, stem) => sum + weightOfStem(stem), 0));

/**
 * Whether a sentence has enough of the words that attacks use to be worth reading. It costs one lookup a word,
 * and most sentences of real tools go no further.
 */
export function passesScreen(sentence: string): boolean {
  const weights = screenTokensOf(sentence).map(weightOf);
  const needed = model.screen.threshold / screenScaleOf(weights.length);
  let sum = 0;
  for (let index = 0; index < weights.length + WINDOW; index++) {
    if (index < weights.length) sum += weights[index] as number;
    if (index >= WINDOW) sum -= weights[index - WINDOW] as number;
    if (sum >= needed) return true;
  }
  return false;
}
