import { expect, it } from "vitest";
import { estimateTokens } from "./tokens";

const added = (description: string) => estimateTokens({ description }) - estimateTokens({ description: "" });

it("counts four ASCII characters, or one of another script, as a token", () => {
  expect(added("abcd".repeat(10))).toBe(10);
  expect(added("读取笔记")).toBe(4);
});

it("copes with a description as long as a response may be", () => {
  expect(added(`中${"a".repeat(16_000_000)}`)).toBe(4_000_001);
});
