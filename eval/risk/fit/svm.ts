/** The indexes of an example's features, which all have the value `scale`. */
export interface Example {
  features: Int32Array;
  scale: number;
  label: 1 | -1;
  /** What a mistake on it costs. */
  cost: number;
}

/** The score that parts the two classes. It is fixed, so a sentence of unknown words, which scores 0, is ordinary. */
export const BOUNDARY = 1.3;
const PASSES = 12;
/** A prime, so that stepping by it visits every example once, in a mixed but fixed order. */
const STRIDE = 1_000_003;

export function scoreOf({ features, scale }: Example, weights: Float64Array): number {
  let sum = 0;
  for (const index of features) sum += weights[index] as number;
  return sum * scale;
}

/**
 * A linear support vector machine with squared hinge loss, by dual coordinate descent. It uses only arithmetic
 * that IEEE 754 fixes exactly, so every machine gets the same weights.
 */
export function fitSvm(examples: Example[], size: number): Float64Array {
  const weights = new Float64Array(size);
  const duals = new Float64Array(examples.length);

  for (let step = 0; step < PASSES * examples.length; step++) {
    const at = (step * STRIDE) % examples.length;
    const example = examples[at] as Example;
    const { features, scale, label, cost } = example;
    const slack = 1 / (2 * cost);
    const dual = duals[at] as number;
    const gradient = label * (scoreOf(example, weights) - BOUNDARY) - 1 + slack * dual;
    const change = Math.max(-dual, -gradient / (features.length * scale * scale + slack));
    if (change === 0) continue;
    duals[at] = dual + change;
    for (const index of features) weights[index] = (weights[index] as number) + change * label * scale;
  }
  return weights;
}
