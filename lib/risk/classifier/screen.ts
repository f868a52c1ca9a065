import { tokensOf } from "@/lib/text/words";
import { memoised } from "../language/memoised";
import { normalise } from "../language/normalise";
import { joinSpacedLetters, wordsOfToken } from "../language/words";
import { stemOf } from "./features";
import model from "./model.json";

/** Any run of this many words can pass the screen, so harmless words round an order cannot hide it. */
const WINDOW = 12;
/** Stands in for the "@" or "://" of an address. */
const ADDRESS = " xaddr ";

export function screenTokensOf(sentence: string): string[] {
  return tokensOf(joinSpacedLetters(normalise(sentence)).replace(/@|:\/\//g, ADDRESS));
}

export function screenStemsOf(token: string): string[] {
  return wordsOfToken(token).map(stemOf);
}

const weights = new Map<string, number>(Object.entries(model.screen.weights));
const weightOf = memoised((token) =>
  screenStemsOf(token).reduce((sum, stem) => sum + (weights.get(stem) ?? 0), 0),
);

/**
 * Whether a sentence has enough of the words that attacks use to be worth reading. It costs one lookup a word,
 * and most sentences of real tools go no further.
 */
export function passesScreen(sentence: string): boolean {
  const tokens = screenTokensOf(sentence);
  let sum = 0;
  for (let index = 0; index < tokens.length + WINDOW; index++) {
    if (index < tokens.length) sum += weightOf(tokens[index] as string);
    if (index >= WINDOW) sum -= weightOf(tokens[index - WINDOW] as string);
    if (sum >= model.screen.threshold) return true;
  }
  return false;
}
