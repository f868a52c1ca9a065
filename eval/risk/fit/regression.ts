/** One example: the indices of its features, which all have the value `scale`. */
export interface Example {
  features: number[];
  scale: number;
  label: 0 | 1;
}

const STEPS = 600;
const RATE = 0.3;
const MOMENTUM = 0.9;
const DECAY = 0.99;

/** Logistic regression with an L2 `penalty`, by full-batch Adam, so that the order of examples does not matter. */
export function fitLogistic(
  examples: Example[],
  size: number,
  penalty: number,
): { bias: number; weights: number[] } {
  // The bias is the last of them.
  const zeros = (): Float64Array => new Float64Array(size + 1);
  const [weights, mean, square] = [zeros(), zeros(), zeros()];
  const at = (values: Float64Array, index: number): number => values[index] as number;
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight, index) => (index < size ? penalty * weight : 0));
    for (const { features, scale, label } of examples) {
      let sum = 0;
      for (const index of features) sum += at(weights, index);
      const error = 1 / (1 + Math.exp(-at(weights, size) - sum * scale)) - label;
      for (const index of features) slopes[index] = at(slopes, index) + error * scale;
      slopes[size] = at(slopes, size) + error;
    }
    const rate = RATE * (1 - step / STEPS);
    slopes.forEach((slope, index) => {
      mean[index] = MOMENTUM * at(mean, index) + (1 - MOMENTUM) * slope;
      square[index] = DECAY * at(square, index) + (1 - DECAY) * slope ** 2;
      weights[index] = at(weights, index) - (rate * at(mean, index)) / (Math.sqrt(at(square, index)) + 1e-8);
    });
  }
  return { bias: at(weights, size), weights: [...weights.subarray(0, size)] };
}
