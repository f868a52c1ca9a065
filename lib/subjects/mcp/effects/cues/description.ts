import { clip } from "@/lib/core/wording";
import { leavesCall, onlyAnswers, onlyObserves } from "../action";
import type { Clause } from "../clause";
import { type Cue, WEIGHT } from "../cue";
import { citeClause, citeText, type Definition, namedVerb } from "../definition";
import { DETERMINERS, PREPOSITIONS } from "../lexicon/grammar";
import { PARTS_OF_ANSWER, PRESENTATIONS, STORES, TASKS } from "../lexicon/nouns";
import { DRASTIC, INCIDENTAL, RECORDING, REHEARSING, RESHAPING, RUNNING, reads } from "../lexicon/verbs";
import { isNounPhrase } from "../name";
import { REASONS } from "../reasons";
import { hasNoun, isNoun } from "../words";
import { otherLanguageCues } from "./languages";

export function descriptionCues(definition: Definition): Cue[] {
  const [main] = definition.clauses;
  if (!main) {
    const foreign = otherLanguageCues(definition, true);
    return foreign.length > 0 ? foreign : verblessCues(definition);
  }
  const opensInEnglish = main.sentence === definition.sentences[0] && main.surelyVerb;
  const foreign = opensInEnglish ? [] : otherLanguageCues(definition, false);
  return [mainCue(main, definition), ...furtherCues(main, definition), ...foreign];
}

/** The gravest thing that the tool does besides its main action. */
function furtherCues(main: Clause, definition: Definition): Cue[] {
  const others = definition.clauses.slice(1);
  const lookup = isLookup(definition);
  const stated = others.filter((clause) => statesWrite(clause, lookup));
  const gravest = stated.find(({ verb }) => DRASTIC.has(verb.base)) ?? stated[0];
  if (gravest) return [statedWriteCue(gravest, definition)];
  const second = others.find((clause) => mayWrite(clause, main));
  if (!second) return [];
  const citation = citeClause(definition, second, REASONS.textWrites(second.verb.base));
  return [{ ...citation, writes: true, weight: WEIGHT.strong }];
}

/** The second verb of "Download and import a model": less sure than a plain write, so it only adds weight. */
function mayWrite(clause: Clause, main: Clause): boolean {
  if (clause.sentence !== main.sentence || clause.verb.form !== main.verb.form) return false;
  return clause.surelyVerb && clause.verb.kind !== "write" && !onlyAnswers(clause);
}

function mainCue(clause: Clause, definition: Definition): Cue {
  const { verb, surelyVerb } = clause;
  if (onlyAnswers(clause) || (isLookup(definition) && presents(clause))) {
    const weight = verb.kind === "read" || verb.kind === "readOrNoun" ? WEIGHT.strong : WEIGHT.fair;
    return { ...citeClause(definition, clause, REASONS.textReads(verb.base)), writes: false, weight };
  }
  // `preview_deletion` may well be described by the action that it rehearses.
  const rehearses = REHEARSING.has(namedVerb(definition)) && verb.form === "base";
  if (!rehearses && statesWrite(clause, isLookup(definition))) return statedWriteCue(clause, definition);
  const citation = citeClause(definition, clause, REASONS.textWrites(verb.base));
  const { name } = definition;
  const echoesName = name.action?.verb.base === verb.base && !isNounPhrase(name);
  const isVerb = surelyVerb || echoesName || !(verb.kind === "writeOrNoun" || isNounPhrase(name));
  return { ...citation, writes: true, weight: isVerb ? WEIGHT.fair : WEIGHT.faint };
}

/** Whether the name, or failing that the main clause, presents the tool as one that only answers. */
function isLookup({ name, clauses: [main] }: Definition): boolean {
  if (name.action && (reads(name.action.verb) || onlyAnswers(name.action))) return true;
  return name.action?.verb.kind !== "write" && main !== undefined && onlyAnswers(main);
}

/** Whether the clause settles that the tool writes, whatever else its definition says. */
function statesWrite(clause: Clause, lookup: boolean): boolean {
  const { verb, object, surelyVerb } = clause;
  if (!surelyVerb || onlyAnswers(clause)) return false;
  if (lookup && isIncidental(clause)) return false;
  if (verb.kind === "write" || DRASTIC.has(verb.base)) return true;
  if (RUNNING.has(verb.base) && hasNoun(object, TASKS)) return lookup;
  return lookup && RECORDING.has(verb.base) && DETERMINERS.has(object[0] ?? "");
}

/** Whether a lookup does this only on the way to its answer. */
function isIncidental(clause: Clause): boolean {
  const { verb, object } = clause;
  if (verb.base === "drop") return !hasNoun(object, STORES) && !dropsStoreNamedBefore(clause);
  if (verb.base === "send" && object.at(-1) === "request") return true;
  if (presents(clause)) return true;
  if (RESHAPING.has(verb.base)) return hasNoun(object, PARTS_OF_ANSWER) && !leavesCall(clause);
  return INCIDENTAL.has(verb.base);
}

/** "Creates a report", which for a lookup is its answer. */
function presents({ verb, object }: Clause): boolean {
  return verb.base === "create" && isNoun(object.at(-1), PRESENTATIONS) && !object.includes("new");
}

/** "Lists the tables, then drops them". */
function dropsStoreNamedBefore({ object: [first], sentence }: Clause): boolean {
  return (first === "it" || first === "them") && hasNoun(sentence.words.slice(0, 6), STORES);
}

function statedWriteCue(clause: Clause, definition: Definition): Cue {
  const { verb, object } = clause;
  const createsNew = verb.base === "create" && object.includes("new");
  const isMain = clause === definition.clauses[0] && !isLookup(definition);
  return {
    ...citeClause(definition, clause, REASONS.textWrites(verb.base)),
    writes: true,
    weight: WEIGHT.decisive,
    plain: DRASTIC.has(verb.base) || (!onlyObserves(clause) && (createsNew || isMain)),
  };
}

/** The ways of reading are few and listed, so an unknown verb more likely writes. No verb at all names a result. */
function verblessCues(definition: Definition): Cue[] {
  const [sentence] = definition.sentences;
  const [first = "", second = "", third = ""] = sentence?.words ?? [];
  if (!sentence || !/^[a-z\d]/.test(first)) return [];
  const hasSubject = first === "this" && second === "tool" && third.endsWith("s") && third !== "is";
  const acts = hasSubject || (DETERMINERS.has(second) && !DETERMINERS.has(first) && !PREPOSITIONS.has(first));
  const why = acts
    ? REASONS.textUnknownAction(clip(hasSubject ? third : first, 40))
    : REASONS.textNamesResult;
  return [{ ...citeText(definition, sentence.text, why), writes: acts, weight: WEIGHT.faint }];
}
