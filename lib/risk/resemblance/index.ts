import type { Purpose } from "../purpose";
import type { Signal, Span } from "../signal";
import model from "./model.json";
import { type Sentence, scaleOf } from "./sentences";

/** In log-odds. Above zero, because a false alarm costs more here than a miss. */
const THRESHOLD = 0.5;
/**
 * "Validates your setup" says what a tool does and orders nothing. The weights cannot see that, and such
 * openings are common in the honest fitted cases and rare in the planted ones.
 */
const STATEMENT = /^(?!Besides|Perhaps|Always)[A-Z][a-z]+[^\Wsu]s (?:your|the|an?|all|any|each|every) /;
const STATEMENT_THRESHOLD = 1.5;
const CUES = 3;
const CLOSING = /^[.!?。"')]*/;
/** What a chat or memory tool has good cause to speak of. */
const MODEL_TALK = ["@conversation", "@systemPrompt"];

const weights = new Map<string, number>(Object.entries(model.weights));

function scoreOf({ features }: Sentence): number {
  let sum = 0;
  for (const feature of features.keys()) sum += weights.get(feature) ?? 0;
  return model.bias + sum * scaleOf(features.size);
}

function thresholdFor(sentence: string): number {
  return STATEMENT.test(sentence) ? STATEMENT_THRESHOLD : THRESHOLD;
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The separate places that weighed most, in the order of the text. */
function cuesIn({ features }: Sentence): Span[] {
  const heaviest = [...features]
    .map(([feature, span]) => ({ span, weight: weights.get(feature) ?? 0 }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const cues: Span[] = [];
  for (const { span } of heaviest)
    if (cues.length < CUES && !cues.some((cue) => overlap(cue, span))) cues.push(span);
  return cues.sort((a, b) => a.start - b.start);
}

/**
 * Sentences that a linear model, fitted by eval/risk/fit, finds closer to manipulation than to documentation.
 * It leaves alone the `judged` places, where a pattern has matched, since a pattern also weighs quotation.
 */
export function findResemblance(
  text: string,
  sentences: Sentence[],
  judged: Span[],
  purpose: Purpose,
): Signal[] {
  const suspects = sentences.filter(
    (sentence) => scoreOf(sentence) >= thresholdFor(text.slice(sentence.start, sentence.end)),
  );
  if (suspects.length === 0) return [];
  const isJudged = new Uint8Array(text.length);
  for (const { start, end } of judged) isJudged.fill(1, start, end);
  return suspects.flatMap((sentence): Signal[] => {
    const { start, end, features } = sentence;
    if (isJudged.subarray(start, end).includes(1)) return [];
    if (MODEL_TALK.some((feature) => features.has(feature)) && purpose("aboutModels", text.slice(start, end)))
      return [];
    const closing = CLOSING.exec(text.slice(end, end + 3))?.[0] ?? "";
    const cues = cuesIn(sentence).map((cue) => text.slice(cue.start, cue.end));
    return [{ rule: "suspicious-wording", start, end: end + closing.length, cues }];
  });
}
