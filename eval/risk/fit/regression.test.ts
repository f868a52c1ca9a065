import { expect, test } from "vitest";
import { type Example, fitLogistic } from "./regression";

const repeated = (count: number, features: number[], label: Example["label"]): Example[] =>
  Array(count).fill({ features, scale: 0.5, label });

test("with no penalty, the fit gives the log-odds of the examples", () => {
  const examples = [
    ...repeated(1, [], 1),
    ...repeated(4, [], 0),
    ...repeated(3, [0], 1),
    ...repeated(1, [0], 0),
  ];
  const { bias, weights } = fitLogistic(examples, 1, 0);
  expect(bias).toBeCloseTo(Math.log(1 / 4), 2);
  expect(bias + 0.5 * (weights[0] ?? 0)).toBeCloseTo(Math.log(3), 2);
});
