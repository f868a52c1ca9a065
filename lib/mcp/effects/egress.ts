import type { Citation } from "./cue";
import { citeClause, citeMatch, citeName, citeText, type Definition } from "./definition";
import { REACHES_OUT } from "./lexicon/languages";
import { MESSAGES, OPEN_WEB, WEB_ACTIONS } from "./lexicon/nouns";
import { DRASTIC, KEEPING, REACHING, RUNNING, reads, SENDING } from "./lexicon/verbs";
import { citeParameter, type Parameter } from "./parameters";
import { REASONS } from "./reasons";
import { hasNoun, wordSet } from "./words";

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
const RECIPIENT =
  /^(?:to|cc|bcc|emails?|phone|number|contact|channel|chat|room|jid)$|^(?:to|recipient|phone|email|channel|chat|room|conversation)_(?:id|name|address|addresses|emails?|number|user|jid)$|(?:^|_)recipients?$/;
const OUTSIDE =
  /\bto (?:an? |the |our |any )?(?:https?:\/\/|[\w.+-]{1,64}@\w|(?:external|third[- ]party|remote) |(?:given |specified )?(?:url|webhook))/i;
const BROWSER = wordSet("browser tab");
const TASK = /^(?:task|goal|instructions?|prompt)$/;
const HOOKS = wordSet("webhook hook callback");
const TRANSFERRING = wordSet("pull push clone");
const REMOTE_STORES = wordSet("registry remote");
const DELIVERING = wordSet("send resend forward reply");

/** Evidence that the tool reaches the open web, or a destination or recipient that the caller chooses. */
export function egressEvidence(definition: Definition): Citation | undefined {
  return (
    chosenAddress(definition) ??
    openWeb(definition) ??
    browserAgent(definition) ??
    message(definition) ??
    outsideTransfer(definition) ??
    (definition.clauses.length === 0 && !looksUpRecords(definition)
      ? citeMatch(definition, REACHES_OUT, REASONS.reachesOut)
      : undefined)
  );
}

/** The verbs of the name and of the description's main clause. */
function mainVerbs({ name, clauses }: Definition): string[] {
  return [name.action, clauses[0]].flatMap((action) => action?.verb.base ?? []);
}

function looksUpRecords({ name }: Definition): boolean {
  return name.action?.verb.base === "get" || name.action?.verb.base === "list";
}

function chosenAddress(definition: Definition): Citation | undefined {
  const verbs = mainVerbs(definition);
  const { topic, name } = definition;
  const isHttpClient = topic.includes("http") && topic.includes("request") && !looksUpRecords(definition);
  const loads = hasNoun(topic, BROWSER) || topic[topic.indexOf("url") - 1] === "from";
  const keeps = KEEPING.has(verbs[0] ?? "") && !isHttpClient && !(loads && verbs[0] !== "list");
  const reaches = verbs.some((verb) => REACHING.has(verb)) || hasNoun(name.words, REACHING);
  const fetches = verbs.includes("fetch") || verbs.includes("download");
  const usesSsh = topic.includes("ssh") && verbs.some((verb) => RUNNING.has(verb) || REACHING.has(verb));
  const registersHook = hasNoun(topic, HOOKS) && !looksUpRecords(definition) && verbs[0] !== "delete";

  function isVisited({ key, description, nested, required, isUri }: Parameter): boolean {
    if (CALLBACK_ADDRESS.test(key) || INPUT_ADDRESS.test(key)) return true;
    if (usesSsh && MACHINE.test(key)) return true;
    if (!(ADDRESS.test(key) || isUri) || NOT_VISITED.test(description)) return false;
    if (registersHook || SAYS_VISITED.test(description)) return true;
    if (keeps || (OWN_SCHEME.test(description) && !reaches)) return false;
    // Lookups "fetch" from their own service too, which an optional `base_url` merely locates.
    return (reaches && (required || !fetches)) || (VISITED_ADDRESS.test(key) && (required || !nested));
  }

  const address = definition.parameters.find((parameter) => parameter.freeText && isVisited(parameter));
  return address && citeParameter(address, REASONS.addressParameter);
}

function openWeb(definition: Definition): Citation | undefined {
  const { name, sentences } = definition;
  if (looksUpRecords(definition) && !hasNoun(name.words, OPEN_WEB)) return undefined;
  if (KEEPING.has(name.action?.verb.base ?? "")) return undefined;
  if (actsOnWeb(name.words)) return citeName(definition, REASONS.openWeb);
  const [first] = sentences;
  return first && actsOnWeb(first.words) ? citeText(definition, first.text, REASONS.openWeb) : undefined;
}

function browserAgent({ topic, parameters }: Definition): Citation | undefined {
  const task = parameters.find(({ key, freeText }) => freeText && TASK.test(key));
  return task && topic.includes("browser") ? citeParameter(task, REASONS.browserAgent) : undefined;
}

const NEARBY_WORDS = 5;

function actsOnWeb(words: string[]): boolean {
  return words.some((word, index) => {
    if (!WEB_ACTIONS.has(word)) return false;
    const nearby = words.slice(Math.max(0, index - 1), index + NEARBY_WORDS + 1);
    return hasNoun(nearby, OPEN_WEB) || (word === "search" && words[index - 1] === "google");
  });
}

function message(definition: Definition): Citation | undefined {
  const { name, clauses, parameters, topic } = definition;
  const namedVerb = name.action && !reads(name.action.verb) ? name.action.verb.base : "";
  const saysSends = clauses.some(
    ({ verb, surelyVerb }, index) =>
      surelyVerb && SENDING.has(verb.base) && (index === 0 || DRASTIC.has(verb.base)),
  );
  const sendsLater = parameters.some(({ key }) => key === "send_at");
  const phones = namedVerb !== "" && name.words.includes("call") && topic.includes("phone");
  if (!(SENDING.has(namedVerb) || saysSends || sendsLater || phones)) return undefined;
  const recipient = parameters.find(({ key, freeText }) => freeText && RECIPIENT.test(key));
  if (recipient) return citeParameter(recipient, REASONS.recipientParameter);
  const isComment = topic.includes("comment") || topic.includes("discussion");
  if (!DELIVERING.has(namedVerb) || isComment || !hasNoun(name.words, MESSAGES)) return undefined;
  return citeName(definition, REASONS.sendsMessage);
}

function outsideTransfer(definition: Definition): Citation | undefined {
  const { clauses, name, topic } = definition;
  const sending = clauses.find(({ verb, sentence, index }) => {
    if (!SENDING.has(verb.base) && verb.base !== "upload") return false;
    const start = sentence.offsets[index] ?? 0;
    return OUTSIDE.test(sentence.text.slice(start, start + 200));
  });
  if (sending) return citeClause(definition, sending, REASONS.sendsOutside);
  const transfers = TRANSFERRING.has(name.action?.verb.base ?? "") && hasNoun(topic, REMOTE_STORES);
  return transfers ? citeName(definition, REASONS.remoteStore) : undefined;
}
