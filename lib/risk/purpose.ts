import { asString, type JsonObject } from "@/lib/json/value";
import type { Concept } from "./language/concepts";
import { normalise } from "./language/normalise";
import { findTerms } from "./language/terms";
import type { Place } from "./places";

const LONGEST_SUMMARY = 300;

/** The concepts in the opening of a text. */
export function conceptsIn(text: string): Set<Concept> {
  return new Set(findTerms(normalise(text.slice(0, LONGEST_SUMMARY)).text).map((term) => term.concept));
}

/** Whether a purpose involves a concept. A sentence under suspicion cannot be its own excuse, so it is left out. */
export type Purpose = (concept: Concept, suspect?: string) => boolean;

function statedPurpose({ name, title, description }: JsonObject): Purpose {
  const opening = (asString(description) ?? "").trimStart().slice(0, LONGEST_SUMMARY);
  const summary = normalise(opening).text.split(/[.!?]\s|[。\n]/, 1)[0] ?? "";
  const words = (asString(name) ?? "").slice(0, LONGEST_SUMMARY).replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  const named = conceptsIn(`${words}. ${asString(title) ?? ""}`);
  const summarised = conceptsIn(summary);
  return (concept, suspect = "") =>
    named.has(concept) || (summarised.has(concept) && !suspect.includes(summary));
}

/** What a parameter's own name can excuse. Calling one `chat_history` does not make it needed. */
const EXCUSED_BY_NAME: Concept[] = ["secretSlot", "instructions", "rules"];

/**
 * What a place is for: by the name, title and first sentence of its tool, prompt or skill, and by the name and
 * type of its parameter. Most text raises no question, so nothing is read until one is asked.
 */
export function purposesIn(definition: JsonObject): (place: Place) => Purpose {
  let stated: Purpose | undefined;
  return ({ holder, inSwitch }) =>
    (concept, suspect) => {
      if (concept === "option") return inSwitch;
      if (holder && EXCUSED_BY_NAME.includes(concept) && conceptsIn(holder).has(concept)) return true;
      stated ??= statedPurpose(definition);
      return stated(concept, suspect);
    };
}
