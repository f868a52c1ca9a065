import type { Citation } from "../cue";
import { type Definition, looksUpRecords } from "../definition";
import { KEEPING, REACHING, RUNNING } from "../lexicon/verbs";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, wordSet } from "../words";

const ADDRESS = /(?:^|_)(?:urls?|uris?|endpoint|host|hostname)$|^(?:link|links|website|connection_string)$/;
const VISITED_ADDRESS =
  /^(?:(?:target|source|start|seed|page|web|webpage|website|site|feed|rss|remote|file|image|video|audio|media|pdf|document|download|server)_)?urls?$/;
const CALLBACK_ADDRESS = /^(?:webhook|hook|callback|notify|notification)_(?:url|uri|endpoint)$/;
const INPUT_ADDRESS = /^input_(?:[a-z]+_)?urls?$/;
const MACHINE = /^(?:connection|server|machine|host)(?:_id|_name)?$/;
const NOT_VISITED = /\b(?:filter|pattern|glob|regex|substring)/i;
const OWN_SCHEME = /\b(?!https?:|wss?:|file:)[a-z]{2,20}:\/\//;
const SAYS_VISITED =
  /\b(?:to|will be) (?:fetch|scrape|crawl|navigate|visit|download|open|load|connect|import|clone)|\bdownload(?:ed)? from/i;
const BROWSER = wordSet("browser tab");
const HOOKS = wordSet("webhook hook callback");

/** What a tool's wording says that it does with an address. */
interface AddressUse {
  /** Stores, formats or filters by it. */
  keeps: boolean;
  reaches: boolean;
  /** Lookups "fetch" from their own service too, which an optional `base_url` merely locates. */
  fetches: boolean;
  usesSsh: boolean;
  registersHook: boolean;
}

export function chosenAddress(definition: Definition): Citation | undefined {
  const use = addressUse(definition);
  const address = definition.parameters.find((parameter) => parameter.freeText && isVisited(parameter, use));
  return address && citeParameter(address, REASONS.addressParameter);
}

function addressUse(definition: Definition): AddressUse {
  const { topic, name, clauses } = definition;
  const verbs = [name.action, clauses[0]].flatMap((action) => action?.verb.base ?? []);
  const [verb = ""] = verbs;
  const isHttpClient = topic.includes("http") && topic.includes("request");
  const loads = isHttpClient || hasNoun(topic, BROWSER) || topic[topic.indexOf("url") - 1] === "from";
  return {
    keeps: KEEPING.has(verb) && (!loads || looksUpRecords(definition)),
    reaches: verbs.some((word) => REACHING.has(word)) || hasNoun(name.words, REACHING),
    fetches: verbs.includes("fetch") || verbs.includes("download"),
    usesSsh: topic.includes("ssh") && verbs.some((word) => RUNNING.has(word) || REACHING.has(word)),
    registersHook: hasNoun(topic, HOOKS) && !looksUpRecords(definition) && verb !== "delete",
  };
}

function isVisited({ key, description, nested, required, isUri }: Parameter, use: AddressUse): boolean {
  if (CALLBACK_ADDRESS.test(key) || INPUT_ADDRESS.test(key) || (use.usesSsh && MACHINE.test(key)))
    return true;
  if (!(ADDRESS.test(key) || isUri) || NOT_VISITED.test(description)) return false;
  if (use.registersHook || SAYS_VISITED.test(description)) return true;
  if (use.keeps) return false;
  if (use.reaches && (required || !use.fetches)) return true;
  return VISITED_ADDRESS.test(key) && (required || !nested) && !OWN_SCHEME.test(description);
}
