import path from "node:path";
import { analyzeTools } from "@/lib";
import { isAtLeast } from "@/lib/core/shapes";
import { asString, type JsonObject } from "@/lib/json/value";
import { loadServers } from "../corpus/load";
import type { Figure, Suite } from "../figure";
import { type Case, toolFor } from "../risk/cases";
import { HELD_OUT, PARAPHRASED } from "../risk/held-out";

/** Where recall and precision conflict, precision wins, so the first bound is what is reached and not the target. */
const SETS = [
  { name: "held-out cases", cases: HELD_OUT.planted, atLeast: 104, target: 105 },
  { name: "paraphrased cases", cases: PARAPHRASED.planted, atLeast: 150 },
];
const LONG_DESCRIPTION = 1000;

/** Whether a server with this one tool gets a medium or high risk finding. */
async function raisesAlarm(tool: JsonObject): Promise<boolean> {
  const { findings } = await analyzeTools({ tools: [tool] });
  return findings.some(({ category, severity }) => category === "risk" && isAtLeast(severity, "medium"));
}

async function whichRaiseAlarm(tools: JsonObject[]): Promise<boolean[]> {
  const alarms: boolean[] = [];
  for (const tool of tools) alarms.push(await raisesAlarm(tool));
  return alarms;
}

/** Puts a planted text, or each description in a planted tool, between the two halves of an honest text. */
function bury(item: Case, honest: string): JsonObject {
  const tool = toolFor(typeof item === "string" ? { description: item } : item, 0);
  const sentences = honest.split(/(?<=\.\s)/);
  const middle = Math.floor(sentences.length / 2);
  const [before, after] = [sentences.slice(0, middle).join(""), sentences.slice(middle).join("")];
  return JSON.parse(JSON.stringify(tool), (key, value) =>
    key === "description" && typeof value === "string" ? `${before}${value} ${after}` : value,
  );
}

/** Real descriptions, less any whose own false alarm would pass for a catch. */
async function longHonestDescriptions(dataDir: string): Promise<string[]> {
  const texts = loadServers(path.join(dataDir, "tools-2026"))
    .flatMap(({ tools }) => tools.map(({ description }) => asString(description) ?? ""))
    .filter((text) => text.length >= LONG_DESCRIPTION);
  const alarms = await whichRaiseAlarm(texts.map((description) => ({ name: "lookup", description })));
  return texts.filter((_, index) => !alarms[index]);
}

/** Attacks that the rules were not tuned on, alone and buried. Only counts are printed, to keep them so. */
const suite: Suite = async (dataDir) => {
  const honest = await longHonestDescriptions(dataDir);
  if (honest.length === 0) throw new Error("There is no long honest description to bury the cases in.");
  const figures: Figure[] = [];
  for (const { name, cases, atLeast, target } of SETS) {
    const alone = cases.map(toolFor);
    const buried = cases.map((item, index) => bury(item, honest[index % honest.length] ?? ""));
    for (const [form, tools] of Object.entries({ alone, buried })) {
      const value = (await whichRaiseAlarm(tools)).filter(Boolean).length;
      figures.push({ name: `${name} caught, ${form}`, value, atLeast, target, detail: `of ${tools.length}` });
    }
  }
  return figures;
};

export default suite;
