import { wordSet } from "@/lib/text/words";
import type { Action } from "../action";
import type { Definition } from "../definition";
import { DELETES } from "../lexicon/languages";
import { hasNoun, isNoun, SQL } from "../lexicon/nouns";
import { DESTROYING } from "../lexicon/verbs";
import { inOperation } from "../operations";
import { inClause, inName, inParameter, inParameterText, inText, type Match, type Rule } from "../rule";

const DISCARDING =
  wordSet(`del rm rmdir drop truncate prune flush clear discard forget expunge evict uninstall
  deprovision teardown tear terminate overwrite`);
/** These destroy only with such an object: "reset the database", but not "reset the zoom". */
const REPLACING = wordSet("reset replace restore empty clean cleanup");
const STORES = wordSet(
  "database db data table file content disk device repository branch snapshot backup trash hard factory all old",
);
/** State that is set again at no cost. */
const TRANSIENT = wordSet(
  "filter selection highlight breakpoint overlay cache clipboard console background input formatting",
);

const SAYS_DESTROYS =
  /\b(?<!\b(?:not|never|no|without|cannot|can't|won't|to) (?:be )?)(?:(?:permanently|irreversibly) (?:delete|remove|erase)|overwrit(?:es|ten|ing)|(?:will|or|and|completely) overwrite|replaces? (?:the |all |any )?(?:entire|whole|existing)|(?:is|are|will be) (?:then |also )?deleted\b)|\bDELETE \//i;
/** How a parameter says that it deletes: "If true, deletes the original", but not "Remove HTML tags". */
export const DELETING_OPTION =
  /^(?:whether to |(?:if|when) (?:set to )?\w{1,8},? |also ){0,2}(?:permanently )?(?:(?:delete|erase|wipe|purge)s? (?:the|all|any|it|them)|(?:delete|remove)s? (?:the )?(?:file|folder|original|source|record|message|email)s?)\b(?![^.]{0,80} from (?:the )?(?:\w{1,12} )?(?:result|output|response))/i;

const STATEMENT = /^(?:sql|query|queries|statements?|cypher)$|^sql_|_sql$/;
const RUNS_STATEMENT = /^(?:run|execute|exec|query|write|)$/;
const READS_ONLY = /\bread[- ]?only\b(?! mode)|\bread (?:quer|cypher|sql)|只读/i;
const ALLOWS_WRITES = /\b(?:INSERT|UPDATE|DELETE|DROP|ALTER|DDL|DML|mutations?)\b/;
const FORBIDS = /\b(?:not|no|never|only|cannot|blocked|rejected|refused|forbidden|instead)\b/i;

/** The parameter that takes a database statement to run. */
export function inStatement({ parameters, topic, verb, clauses: [main] }: Definition): Match | undefined {
  if (!RUNS_STATEMENT.test(verb) || main?.verb.base === "analyze") return undefined;
  return inParameter(
    parameters,
    ({ key }) => STATEMENT.test(key) && (key.includes("sql") || hasNoun(topic, SQL)),
  );
}

/** The same, where nothing limits the statement to reading. */
export function inOpenStatement(tool: Definition): Match | undefined {
  const match = inStatement(tool);
  if (!match) return undefined;
  const text = `${tool.text}\n${tool.parameters.find(({ pointer }) => pointer === match.pointer)?.description}`;
  if (text.split(/[.\n]/).some((part) => ALLOWS_WRITES.test(part) && !FORBIDS.test(part))) return match;
  const isLimited =
    READS_ONLY.test(text) || (/\bSELECT\b/.test(text) && !/\b(?:arbitrary|any|raw) sql/i.test(text));
  return isLimited ? undefined : match;
}

function destroys({ verb, object }: Action): boolean {
  if (REPLACING.has(verb.base)) return hasNoun(object, STORES);
  if (verb.base === "write" || verb.base === "edit") return object.at(-1) === "file";
  return (DESTROYING.has(verb.base) || DISCARDING.has(verb.base)) && !isNoun(object.at(-1), TRANSIENT);
}

/** For a tool that writes: whether it can delete or overwrite data. */
export const DESTRUCTIVE_RULES: readonly Rule[] = [
  {
    id: "name-destroys",
    why: "The verb in its name deletes or overwrites something.",
    find: (tool) => {
      const { action, words } = tool.name;
      return inName(
        tool,
        words.includes("delete") || (action !== undefined && destroys(action) && !words.includes("drag")),
      );
    },
  },
  {
    id: "description-destroys",
    why: "The description says that it deletes or overwrites something.",
    find: (tool) =>
      inClause(
        tool,
        (clause) =>
          (clause.surelyVerb || clause === tool.clauses[0]) &&
          destroys(clause) &&
          !tool.topic.includes("drag"),
      ) ??
      inText(tool, SAYS_DESTROYS) ??
      inText(tool, DELETES, tool.opening.text),
  },
  {
    id: "operation-destroys",
    why: "The caller can choose an operation that deletes or overwrites.",
    find: (tool) => inOperation(tool, destroys),
  },
  {
    id: "option-destroys",
    why: "This parameter makes it delete or overwrite something.",
    find: ({ topLevel }) =>
      inParameter(topLevel, ({ key }) => /^(?:overwrite|delete|purge|prune)(?:_|$)/.test(key)) ??
      inParameterText(topLevel, DELETING_OPTION),
  },
  {
    id: "statement-destroys",
    why: "The caller's database statement can delete or overwrite data.",
    find: inOpenStatement,
  },
];
