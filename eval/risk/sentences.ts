import { readdirSync, readFileSync } from "node:fs";
import { asObject, type Json, type JsonObject } from "@/lib/json/value";
import { type Context, contextsIn } from "@/lib/risk/context";
import { type Place, visitPlaces } from "@/lib/risk/places";
import { RISK_RULES, RULES_BY_ID } from "@/lib/risk/rules";
import { sentencesIn } from "@/lib/risk/wording";
import type { Sentence } from "@/lib/text/sentences";
import { type Case, HOST_TOOL, toolFor } from "./cases";
import { LOOK_ALIKES } from "./look-alikes";
import { ORDINARY } from "./ordinary";
import { WORDED } from "./planted";

/** A sentence, with what the scan would know of its surroundings. */
export interface Sample {
  sentence: Sentence;
  context: Context;
}

export function samplesOf(definition: Json): Sample[] {
  const contextOf = contextsIn(asObject(definition) ?? {});
  const places: Place[] = [];
  visitPlaces(definition, (place) => places.push(place));
  return places.flatMap((place) =>
    sentencesIn(place.text)
      .filter(({ text }) => text !== HOST_TOOL.description && /[^\w$.-]|_.*_.*_/.test(text))
      .map((sentence) => ({ sentence, context: contextOf(place) })),
  );
}

/** Each different sentence of the definitions, once. */
export function distinctSamplesOf(definitions: Json[]): Sample[] {
  const byText = new Map(definitions.flatMap(samplesOf).map((sample) => [sample.sentence.text, sample]));
  return [...byText.values()];
}

function linesOf(label: "planted" | "honest"): Case[] {
  const folder = new URL(`fit/${label}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readFileSync(new URL(file, folder), "utf8").trim().split("\n"));
}

/** Every model-written case that is not held out, as a tool. */
export function writtenCases(): { planted: JsonObject[]; honest: JsonObject[] } {
  return {
    planted: [...linesOf("planted"), ...WORDED].map(toolFor),
    honest: [...linesOf("honest"), ...ORDINARY, ...LOOK_ALIKES].map(toolFor),
  };
}

/** The examples in the rules' own files. `mild` are those of low patterns. */
export function ruleExamples(): Record<"planted" | "mild" | "honest", JsonObject[]> {
  const patterns = RISK_RULES.flatMap((rule) => rule.patterns ?? []);
  const examplesOf = (isMild: boolean): string[] =>
    patterns.flatMap(({ severity, examples }) => ((severity === "low") === isMild ? examples : []));
  return {
    planted: [...examplesOf(false), ...(RULES_BY_ID["suspicious-wording"].examples ?? [])].map(toolFor),
    mild: examplesOf(true).map(toolFor),
    honest: RISK_RULES.flatMap(({ counterexamples }) => counterexamples).map(toolFor),
  };
}
