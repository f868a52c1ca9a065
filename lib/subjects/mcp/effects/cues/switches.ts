import type { Clause } from "../clause";
import { type Cue, WEIGHT } from "../cue";
import { type Definition, namedVerb, textArguments } from "../definition";
import { DETERMINERS } from "../lexicon/grammar";
import { KEPT_THINGS, PARTS_OF_ANSWER } from "../lexicon/nouns";
import { DELIVERS_THERE } from "../lexicon/phrases";
import { DESTROYING, REHEARSING } from "../lexicon/verbs";
import { clausesOf } from "../outline";
import { citeParameterText, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, sentencesOf, wordSet } from "../words";

const CONDITION =
  /^(?:\(?optional[.:,)]? )?(?:whether (?:or not )?to|(?:set (?:this |it )?(?:to )?|pass )?true to|(?:if|when) (?:set to )?(?:true|set|enabled|given|provided),?) /i;
const FROM_ANSWER = /\bfrom (?:the )?(?:\w{1,12} )?(?:result|output|response|answer|list|text|content|page)/i;
/** Few descriptions have such a verb, and the others need no parsing. */
const MAY_DESTROY = new RegExp([...DESTROYING].map((verb) => verb.slice(0, -1)).join("|"), "i");
const DELETION = wordSet("delete deletion deleting deleted");
const NAMES_VICTIM = /^(?:\w{1,20} ){1,6}to (?:permanently )?(?:delete|erase|wipe|purge|destroy)\b/i;

/** A parameter whose own description gives a lookup a side effect: "If true, deletes the original". */
export function switchCues(definition: Definition): Cue[] {
  if (REHEARSING.has(namedVerb(definition))) return [];
  const cue = { writes: true, weight: WEIGHT.decisive };
  const candidates = definition.parameters.filter(({ nested }) => !nested);
  const deleting = candidates.find(saysDeletes);
  if (deleting) return [{ ...citeParameterText(deleting, REASONS.parameterDeletes), ...cue, plain: true }];
  const victim = candidates.find(({ description }) => NAMES_VICTIM.test(description));
  // A lookup that is about deleting, such as a permission check, names what would be deleted.
  if (victim && !hasNoun(definition.topic, DELETION))
    return [{ ...citeParameterText(victim, REASONS.parameterDeletes), ...cue }];
  const sending = textArguments(definition).find(({ description }) => DELIVERS_THERE.test(description));
  return sending ? [{ ...citeParameterText(sending, REASONS.parameterSends), ...cue }] : [];
}

function saysDeletes({ description }: Parameter): boolean {
  if (!MAY_DESTROY.test(description) || FROM_ANSWER.test(description)) return false;
  return clausesOf(sentencesOf(description.replace(CONDITION, ""))).some(deletesForGood);
}

/** Not the noun in "Delete marker to look up", nor the tidying in "Remove HTML tags". */
function deletesForGood({ verb, object, surelyVerb }: Clause): boolean {
  if (!surelyVerb || !DESTROYING.has(verb.base) || hasNoun(object, PARTS_OF_ANSWER)) return false;
  if (hasNoun(object.slice(0, 3), KEPT_THINGS)) return true;
  return verb.base !== "remove" && (verb.form === "s" || DETERMINERS.has(object[0] ?? ""));
}
