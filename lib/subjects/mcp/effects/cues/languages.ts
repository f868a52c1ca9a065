import { clip } from "@/lib/core/wording";
import { type Cue, WEIGHT } from "../cue";
import { citeMatch, citeName, citeText, type Definition, namedVerb } from "../definition";
import { EUROPEAN, LANGUAGES, type Language } from "../lexicon/languages";
import { REHEARSING } from "../lexicon/verbs";
import { REASONS } from "../reasons";

interface MainVerb {
  word: string;
  writes: boolean;
}

const OPENING_SENTENCES = 3;
const OPENING_LENGTH = 300;

/** Reads a description that is not in English. `tryEuropean` is false where English verbs were found. */
export function otherLanguageCues(definition: Definition, tryEuropean: boolean): Cue[] {
  const openings = definition.sentences
    .slice(0, OPENING_SENTENCES)
    .map(({ text }) => text.slice(0, OPENING_LENGTH));
  for (const opening of openings) {
    const language = languageOf(opening, tryEuropean);
    const verb = language && mainVerb(opening, language);
    if (!verb) continue;
    const why = verb.writes ? REASONS.textWrites(verb.word) : REASONS.textReads(verb.word);
    const cue = { ...citeText(definition, opening, why), writes: verb.writes };
    if (verb.writes && language.plainWrite.test(opening.trim()))
      return [{ ...cue, weight: WEIGHT.decisive, plain: !REHEARSING.has(namedVerb(definition)) }];
    const chained = citeMatch(definition, language.chainedWrite, REASONS.statesWrite);
    if (chained) return [{ ...chained, writes: true, weight: WEIGHT.decisive }];
    return [{ ...cue, weight: verb.writes ? WEIGHT.firm + WEIGHT.faint : WEIGHT.strong }];
  }
  return definition.name.action ? [] : nameCues(definition);
}

function nameCues(definition: Definition): Cue[] {
  const name = definition.name.words.join(" ").slice(0, OPENING_LENGTH);
  const language = languageOf(name, true);
  const verb = language && mainVerb(name, language);
  if (!verb) return [];
  const why = verb.writes ? REASONS.nameWrites(verb.word) : REASONS.nameReads(verb.word);
  return [{ ...citeName(definition, why), writes: verb.writes, weight: WEIGHT.fair }];
}

function languageOf(text: string, tryEuropean: boolean): Language | undefined {
  return LANGUAGES.find((language) => (tryEuropean || language !== EUROPEAN) && language.script.test(text));
}

function mainVerb(text: string, language: Language): MainVerb | undefined {
  const verbs = [false, true]
    .flatMap((writes) =>
      Array.from(text.matchAll(writes ? language.write : language.read), (match) => ({ match, writes })),
    )
    .sort((a, b) => a.match.index - b.match.index);
  const main = language.mainVerb === "first" ? verbs[0] : verbs.at(-1);
  return main && { word: clip(main.match[0], 40), writes: main.writes };
}
