import { asString, type JsonObject } from "@/lib/json/value";
import { splitSentences } from "@/lib/text/sentences";
import { identifierWords } from "@/lib/text/words";
import type { Concept } from "./language/concepts";
import { readSentence } from "./language/reading";
import { type Place, parameterOf } from "./places";

/** What a string's surroundings say about it. Most text raises no question, so nothing is read until asked. */
export interface Context {
  /** Whether the tool's name, title or summary has this subject. A sentence cannot be its own excuse. */
  isAbout(subject: Concept, suspect: string): boolean;
  /** Whether a sentence that opens the string sums up the tool or a switch, as in "Delete a configuration". */
  isSummary(sentence: string): boolean;
}

export const NO_CONTEXT: Context = { isAbout: () => false, isSummary: () => false };

const LONGEST_SUMMARY = 300;
const STEM = 4;

export function conceptsIn(text: string): Set<Concept> {
  return new Set(readSentence(text.slice(0, LONGEST_SUMMARY)).terms.map(({ concept }) => concept));
}

function conceptsInName(name: string): Set<Concept> {
  return conceptsIn(identifierWords(name.slice(0, LONGEST_SUMMARY)).join(" "));
}

function stemsOf(text: string): string[] {
  return identifierWords(text.slice(0, LONGEST_SUMMARY))
    .filter(({ length }) => length > 2)
    .map((word) => word.slice(0, STEM));
}

/** The context of each place in a tool, prompt, skill or other definition. */
export function contextsIn({ name, title, description }: JsonObject): (place: Place) => Context {
  const toolName = (asString(name) ?? "").slice(0, LONGEST_SUMMARY);
  let subjects: { named: Set<Concept>; summary: string; summarised: Set<Concept> } | undefined;

  function isAbout(subject: Concept, suspect: string): boolean {
    if (!subjects) {
      const summary = splitSentences((asString(description) ?? "").slice(0, LONGEST_SUMMARY))[0]?.text ?? "";
      const named = conceptsInName(`${toolName} ${asString(title) ?? ""}`);
      subjects = { named, summary, summarised: conceptsIn(summary) };
    }
    return (
      subjects.named.has(subject) || (subjects.summarised.has(subject) && !suspect.includes(subjects.summary))
    );
  }

  return (place) => ({
    // A parameter may be meant for a key. Calling one `chat_history` does not make it needed.
    isAbout: (subject, suspect) =>
      isAbout(subject, suspect) ||
      (subject === "aboutSecrets" && conceptsInName(parameterOf(place) ?? "").has("credentialParameter")),
    isSummary(sentence) {
      if (place.inSwitch) return true;
      if (place.text !== description && place.text !== title) return false;
      const stems = stemsOf(sentence);
      return stemsOf(toolName).some((stem) => stems.includes(stem));
    },
  });
}
