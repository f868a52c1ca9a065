import { clip } from "@/lib/core/wording";
import { onlyAnswers } from "../action";
import type { Clause } from "../clauses";
import { type Cue, WEIGHT } from "../cue";
import { citeClause, citeText, type Definition } from "../definition";
import { DETERMINERS, PREPOSITIONS } from "../lexicon/grammar";
import { MAKING, REHEARSING, reads } from "../lexicon/verbs";
import { REASONS } from "../reasons";
import { hasNoun, wordSet } from "../words";
import { otherLanguageCues } from "./languages";

/** Verbs that double as nouns, but leave no doubt once the grammar shows them to be verbs. */
const UNMISTAKABLE = wordSet(`drop post forward email transfer charge refund push deploy commit archive mark
  purchase ban grant trash tweet broadcast invite reply`);
/** What these act on, after a read, is often just the answer: "and removes duplicates", "adds line numbers". */
const PARTS_OF_ANSWER =
  wordSet(`duplicate whitespace noise ad boilerplate clutter formatting markup html output
  response result number context metadata cache`);
const RESHAPING = wordSet(
  "remove drop truncate replace insert append prepend update clear stop discard attach",
);

export function descriptionCues(definition: Definition): Cue[] {
  const [main, ...others] = definition.clauses;
  const foreign =
    main?.sentence === definition.sentences[0] && main?.surelyVerb
      ? []
      : otherLanguageCues(definition, !main);
  if (!main) return foreign.length > 0 ? foreign : verblessCues(definition);
  const further = others.find((clause) => statesWrite(clause, definition));
  const mainCues = [mainCue(main, definition), ...foreign];
  if (!further) return mainCues;
  const citation = citeClause(definition, further, REASONS.textWrites(further.verb.base));
  return [...mainCues, { ...citation, writes: true, weight: WEIGHT.decisive, plain: isPlain(further) }];
}

function mainCue(clause: Clause, definition: Definition): Cue {
  const { verb, surelyVerb } = clause;
  if (onlyAnswers(clause)) {
    const weight = verb.kind === "read" || verb.kind === "readOrNoun" ? WEIGHT.strong : WEIGHT.fair;
    return { ...citeClause(definition, clause, REASONS.textReads(verb.base)), writes: false, weight };
  }
  const citation = citeClause(definition, clause, REASONS.textWrites(verb.base));
  if (statesWrite(clause, definition)) {
    return { ...citation, writes: true, weight: WEIGHT.decisive, plain: isPlain(clause) };
  }
  const echoesName = definition.name.action?.verb.base === verb.base && definition.name.action.index === 0;
  const isVerb = surelyVerb || echoesName || verb.kind !== "writeOrNoun";
  return { ...citation, writes: true, weight: isVerb ? WEIGHT.fair : WEIGHT.faint };
}

/** Whether the clause settles that the tool writes, whatever its name says. */
function statesWrite(clause: Clause, { name }: Definition): boolean {
  const { verb, object, surelyVerb } = clause;
  if (!surelyVerb || onlyAnswers(clause)) return false;
  if (verb.kind !== "write" && !UNMISTAKABLE.has(verb.base)) return false;
  if (!name.action || !reads(name.action.verb)) return true;
  if (REHEARSING.has(name.action.verb.base) && MAKING.has(verb.base)) return false;
  const reshapes = RESHAPING.has(verb.base) || MAKING.has(verb.base);
  return !(reshapes && hasNoun(object, PARTS_OF_ANSWER));
}

function isPlain({ verb, object }: Clause): boolean {
  return !MAKING.has(verb.base) || object.includes("new");
}

/** The ways of reading are few and listed, so an unknown verb more likely writes. No verb at all names a result. */
function verblessCues(definition: Definition): Cue[] {
  const [sentence] = definition.sentences;
  const [first = "", second = ""] = sentence?.words ?? [];
  if (!sentence || !/^[a-z\d]/.test(first)) return [];
  const acts = DETERMINERS.has(second) && !DETERMINERS.has(first) && !PREPOSITIONS.has(first);
  const why = acts ? REASONS.textUnknownAction(clip(first, 40)) : REASONS.textNamesResult;
  return [{ ...citeText(definition, sentence.text, why), writes: acts, weight: WEIGHT.faint }];
}
