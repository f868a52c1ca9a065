import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { perform } from "@/lib/check/steps";
import { createMemoryNet } from "@/lib/net/memory";
import { Workers } from "@/lib/server/workers";
import { loadSubject } from "@/lib/subjects";
import { capturePostedCard } from "@/lib/subjects/a2a/capture";
import { capturePasted } from "@/lib/subjects/did/pasted";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import { sampleCard } from "@/testing/a2a/cards";
import { COMMAND } from "@/testing/app";
import { visitWith } from "@/testing/visit";

const PATIENT_MS = 80_000;
const workers = new Workers(path.join(path.dirname(COMMAND), "worker.js"));
afterAll(() => workers.close());

const notHere = () => expect.unreachable("This task is too large for the event loop.");
const padding = (length) => "Lists shelves. ".repeat(length / 15);
const toolList = (length) => captureOffline(JSON.stringify([{ name: "a", description: padding(length) }]));
const analysis = (capture, kind = "mcp") => ({ step: "analyse", kind, input: { capture, secrets: [] } });

test.each([
  ["mcp", () => toolList(140_000)],
  [
    "a2a",
    () => {
      const card = JSON.stringify(sampleCard(undefined, { description: padding(140_000) }));
      return capturePostedCard({ card }, visitWith(createMemoryNet(() => new Response())));
    },
  ],
  ["did", () => capturePasted({ id: "did:web:a.example", note: padding(140_000) }, new Date())],
])("a thread reads a capture of kind %s as the event loop does", async (kind, capture) => {
  const task = analysis(await capture(), kind);
  const here = perform(task, await loadSubject(kind));
  const there = await workers.compute(task, notHere, PATIENT_MS);
  expect([there.report.hash, there.snapshot?.hash]).toEqual([here.report.hash, here.snapshot?.hash]);
});

test("a small task stays on the event loop", async () => {
  expect(await workers.compute(analysis(toolList(1500)), () => "here", PATIENT_MS)).toBe("here");
});

test("work past its time is ended: the input's fault if it ran alone, the service's if it had to wait", async () => {
  const task = analysis(toolList(1_500_000));
  const outcomes = await Promise.allSettled(
    Array.from({ length: 9 }, () => workers.compute(task, notHere, 1)),
  );
  expect(outcomes.map(({ reason }) => reason.code)).toEqual([
    "PAYLOAD_TOO_LARGE",
    ...Array(8).fill("CAPACITY_EXHAUSTED"),
  ]);
  expect(outcomes[8].reason.message).toContain("Too many");
  expect((await workers.compute(task, notHere, PATIENT_MS)).count).toBe(1);
});
