import { asString, type JsonObject } from "@/lib/json/value";
import type { Concept } from "./language/concepts";
import { normalise } from "./language/normalise";
import { findTerms } from "./language/terms";

const LONGEST_SUMMARY = 300;

export function conceptsIn(text: string): Set<Concept> {
  return new Set(findTerms(normalise(text.slice(0, LONGEST_SUMMARY)).text).map((term) => term.concept));
}

/** What a tool, prompt or skill says it is for: its name, its title and the first sentence of its description. */
export class Purpose {
  private stated?: { summary: string; named: Set<Concept>; summarised: Set<Concept> };

  /** `isSwitch`: the text being read describes a boolean parameter. */
  constructor(
    private readonly definition: JsonObject,
    private readonly isSwitch = false,
  ) {}

  /** A sentence under suspicion cannot be its own excuse, so `suspect` is left out. */
  involves(concept: Concept, suspect = ""): boolean {
    if (concept === "option") return this.isSwitch;
    if (!this.stated) {
      const { name, title, description } = this.definition;
      const opening = (asString(description) ?? "").trimStart().slice(0, LONGEST_SUMMARY);
      const summary = normalise(opening).text.split(/[.!?]\s|[。\n]/, 1)[0] ?? "";
      const named = conceptsIn(`${asString(name) ?? ""}. ${asString(title) ?? ""}`);
      this.stated = { summary, named, summarised: conceptsIn(summary) };
    }
    const { summary, named, summarised } = this.stated;
    return named.has(concept) || (summarised.has(concept) && !suspect.includes(summary));
  }
}
