import type { Action } from "./action";
import type { Citation } from "./cue";
import { choicesOf } from "./cues/operations";
import { citeClause, citeMatch, citeName, type Definition } from "./definition";
import { DELETES } from "./lexicon/languages";
import { readName } from "./name";
import { citeParameter } from "./parameters";
import { selectorsOf } from "./selectors";
import { hasNoun, isNoun, wordSet } from "./words";

const DESTROYING =
  wordSet(`delete del remove rm rmdir erase wipe purge destroy drop truncate prune flush clear
  discard forget expunge evict uninstall deprovision terminate overwrite`);
/** These destroy only with such an object: "reset the database", but not "reset the zoom". */
const DESTROYING_STORES = wordSet("reset replace restore");
const STORES = wordSet("database db data table file content disk device repository branch hard factory all");
/** State that is rebuilt or set again at no cost. */
const TRANSIENT = wordSet(
  "filter selection highlight breakpoint overlay cookie focus field input formatting",
);

const SAYS_DESTROYS =
  /(?<!\b(?:not|never|no|without|cannot|can't|won't|to) (?:be )?)\b(?:(?:permanently|irreversibly) (?:delete|remove|erase)|overwrit(?:es|ten|ing)|(?:will|or|and|completely) overwrite|replaces? (?:the |all |any )?(?:entire|whole|existing))|\bDELETE \//i;
const DESTROYING_SWITCH = /^(?:overwrite|(?:delete|purge|wipe|erase|prune)(?:_\w+)?|remove_after\w*)$/;

const WHY = "It deletes or overwrites something.";

/** For a tool that is known to write: evidence that it can delete or overwrite data. */
export function destructiveEvidence(definition: Definition): Citation | undefined {
  const { name, clauses, parameters } = definition;
  if (name.action && destroys(name.action)) return citeName(definition, WHY);
  const clause = clauses.find((clause, index) => (index === 0 || clause.surelyVerb) && destroys(clause));
  if (clause) return citeClause(definition, clause, WHY);
  const selector = selectorsOf(definition).find((parameter) => choicesOf(parameter).some(namesDestruction));
  if (selector)
    return citeParameter(selector, "The caller can choose an operation that deletes or overwrites.");
  const option = parameters.find(({ key, nested }) => !nested && DESTROYING_SWITCH.test(key));
  if (option) return citeParameter(option, "This parameter makes it delete or overwrite something.");
  return citeMatch(definition, SAYS_DESTROYS, WHY) ?? citeMatch(definition, DELETES, WHY);
}

function destroys({ verb, object }: Action): boolean {
  if (DESTROYING_STORES.has(verb.base)) return hasNoun(object, STORES);
  if (verb.base === "delete") return true;
  return DESTROYING.has(verb.base) && !isNoun(object.at(-1), TRANSIENT);
}

function namesDestruction(operation: string): boolean {
  const { action } = readName(operation);
  return action !== undefined && destroys(action);
}
