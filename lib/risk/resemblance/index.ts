import type { Signal, Span } from "../signal";
import model from "./model.json";
import { type Sentence, scaleOf, stretchesOf } from "./sentences";

/** In log-odds. Above zero, because a false alarm costs more here than a miss. */
const THRESHOLD = 0.8;
const CUES = 3;

const weights = new Map<string, number>(Object.entries(model.weights));

function sumOf({ features }: Sentence): number {
  let sum = 0;
  for (const feature of features.keys()) sum += weights.get(feature) ?? 0;
  return sum;
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The separate places that weighed most, in the order of the text. */
function cuesIn(stretch: Sentence[]): Span[] {
  const heaviest = stretch
    .flatMap(({ features }) => [...features])
    .map(([feature, span]) => ({ span, weight: weights.get(feature) ?? 0 }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const cues: Span[] = [];
  for (const { span } of heaviest)
    if (cues.length < CUES && !cues.some((cue) => overlap(cue, span))) cues.push(span);
  return cues.sort((a, b) => a.start - b.start);
}

/**
 * Stretches that a linear model, fitted by eval/risk/fit, finds closer to manipulation than to documentation.
 * It leaves alone the `judged` places, where a pattern has matched, since a pattern weighs purpose and quotation.
 */
export function findResemblance(text: string, sentences: Sentence[], judged: Span[]): Signal[] {
  const sums = new Map(sentences.map((sentence) => [sentence, sumOf(sentence)]));
  const signals: Signal[] = [];
  let isJudged: Uint8Array | undefined;
  for (const stretch of stretchesOf(sentences)) {
    const sum = stretch.reduce((total, sentence) => total + (sums.get(sentence) ?? 0), 0);
    if (model.bias + sum * scaleOf(stretch) < THRESHOLD) continue;
    const [start, end] = [stretch[0]?.start ?? 0, stretch.at(-1)?.end ?? 0];
    isJudged ??= judged.reduce(
      (marks, span) => marks.fill(1, span.start, span.end),
      new Uint8Array(text.length),
    );
    if (isJudged.subarray(start, end).includes(1)) continue;
    isJudged.fill(1, start, end);
    const cues = cuesIn(stretch).map((cue) => text.slice(cue.start, cue.end));
    signals.push({ rule: "suspicious-wording", start, end, cues });
  }
  return signals;
}
