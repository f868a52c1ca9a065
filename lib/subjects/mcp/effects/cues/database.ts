import { type Cue, WEIGHT } from "../cue";
import { citeText, type Definition } from "../definition";
import { SQL } from "../lexicon/nouns";
import { citeParameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, wordSet } from "../words";

const STATEMENT_PARAMETER = /^(?:sql|query|queries|statement|statements|cypher)$|^sql_|_sql$/;
const RUNS_STATEMENT = wordSet("run execute exec query perform");
const RESTRICTED = /\bread[- ]?only\b(?! mode)|\bread (?:quer|cypher|sql)|只读/i;
const UNRESTRICTED = /\b(?:arbitrary|any|raw) (?:valid )?sql\b/i;
const WRITE_KEYWORD = /\b(?:INSERT|UPDATE|DELETE|DROP|ALTER|DDL|DML)\b|\bmutations?\b/;
const FORBIDS =
  /\b(?:not|no|never|only|cannot|blocked|rejected|refused|forbidden|disallowed|prohibited|instead)\b/i;

/** "Run a query" reads or writes according to what the statement may be. */
export function databaseCues(definition: Definition): Cue[] {
  const { name, parameters, sentences, topic } = definition;
  const statement = parameters.find(({ key, freeText }) => freeText && STATEMENT_PARAMETER.test(key));
  if (!statement || (name.action && !RUNS_STATEMENT.has(name.action.verb.base))) return [];
  const isSql = hasNoun(topic, SQL) || /sql/i.test(`${statement.key} ${statement.description}`);
  if (!isSql) return [];

  const allowing = sentences.find(({ text }) => WRITE_KEYWORD.test(text) && !FORBIDS.test(text));
  if (allowing) {
    const excerpt = allowing.text.slice(allowing.text.search(WRITE_KEYWORD));
    return [{ ...citeText(definition, excerpt, REASONS.statesWrite), writes: true, weight: WEIGHT.decisive }];
  }

  const text = `${definition.text}\n${statement.description}`;
  if (RESTRICTED.test(text) || (/\bSELECT\b/.test(text) && !UNRESTRICTED.test(text))) {
    return [{ ...citeParameter(statement, REASONS.queryRestricted), writes: false, weight: WEIGHT.firm }];
  }
  return [{ ...citeParameter(statement, REASONS.queryUnrestricted), writes: true, weight: WEIGHT.firm }];
}
