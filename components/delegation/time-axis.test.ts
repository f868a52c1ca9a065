import { expect, test } from "vitest";
import { timeAxis } from "./time-axis";

const at = (hour) => new Date(Date.UTC(2026, 0, 1, hour)).toISOString();

test("the axis stretches to a moment nearby", () => {
  const axis = timeAxis([at(0), at(2)], at(4));
  expect([axis.to, axis.place(at(2)), axis.place(at(4))]).toEqual([at(4), 50, 100]);
});

test("a distant moment leaves the windows their room", () => {
  const axis = timeAxis([at(0), at(2)], at(-900));
  expect([axis.from, axis.place(at(1)), axis.place(at(-900))]).toEqual([at(0), 50, 0]);
});

test("a window of no length has a place", () => {
  expect(timeAxis([at(0), at(0)], at(0)).place(at(0))).toBe(0);
});
