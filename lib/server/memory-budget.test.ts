import { expect, test } from "vitest";
import { createMemoryNet } from "@/lib/net/memory";
import { MemoryBudget, meteredNet } from "./memory-budget";

const MIB = 1024 * 1024;

test("a large operation is refused while others fill the budget, a small one is not, and room comes back", () => {
  const budget = new MemoryBudget();
  const [first, second, small] = [budget.open(), budget.open(), budget.open()];
  first.add(60 * MIB);
  expect(() => second.add(5 * MIB)).toThrow(expect.objectContaining({ code: "CAPACITY_EXHAUSTED" }));
  first.add(40 * MIB);
  small.add(1000);
  first.release();
  second.add(5 * MIB);
  expect(budget.bytesHeld).toBe(5 * MIB + 1000);
});

test("what arrives after the release is not held for ever", () => {
  const budget = new MemoryBudget();
  const holding = budget.open();
  holding.add(10);
  holding.release();
  holding.add(MIB);
  holding.release();
  expect(budget.bytesHeld).toBe(0);
});

test("an answer is counted however it is read", async () => {
  const holding = new MemoryBudget().open();
  const net = meteredNet(
    createMemoryNet(() => new Response("12345")),
    holding.add,
  );
  const answer = () => net.fetch("https://a.example/");
  await (await answer()).text();
  await (await answer()).bytes();
  for await (const _ of (await answer()).chunks());
  expect(holding.bytes).toBe(15);
});
