import { wordSet } from "@/lib/text/words";
import type { Clause } from "../clauses";
import type { Definition } from "../definition";
import { REACHES_OUT } from "../lexicon/languages";
import { hasNoun, isNoun } from "../lexicon/nouns";
import { RUNNING } from "../lexicon/verbs";
import { inOperation } from "../operations";
import type { Parameter } from "../parameters";
import { inClause, inName, inParameter, inParameterText, inText, type Rule } from "../rule";

const REACHING = wordSet("fetch scrape crawl navigate visit browse download connect clone ping goto ssh");
/** Verbs that keep an address rather than go there. */
const KEEPING =
  wordSet(`create add update set replace edit delete remove insert configure link unlink bookmark
  attach write expect wait manage store close`);
const REWORDING = wordSet("parse shorten generate validate encode");
const URL_AS_TEXT = wordSet("url link qr");
const ADDRESSEES = wordSet("user person contact customer channel chat");
const SENDING = wordSet("send resend forward reply post publish notify email invite share");
const DELIVERING = wordSet("send resend forward reply");
const MESSAGES = wordSet(
  "message email e-mail mail sms text notification draft reply image video voice file",
);
const NOT_DELIVERED = wordSet("comment discussion desktop system model");
const PERSONAL = wordSet("email e-mail mail sms");
const WEB = wordSet("web internet website webpage websearch duckduckgo bing searxng");
const WEB_VERBS = wordSet("search searches searching websearch fetch scrape crawl browse research");
const HOOKS = wordSet("webhook hook callback");
const BROWSER = wordSet("browser tab");
const URLS = wordSet("url website webpage");

const ADDRESS = /(?:^|_)(?:urls?|uris?|endpoint|host|hostname)$|^(?:links?|website|connection_string)$/;
/** "URL of the article", whatever the parameter is called. */
const DESCRIBED_ADDRESS = /^(?:(?:the|an?) )?(?:\w{1,12} )?urls?(?: (?:of|to|or|for)\b|\.?$)/i;
/** Addresses that are handed to a person's browser, that stand in for an id or that locate the tool's own service. */
const NEVER_VISITED =
  /^(?:redirect|return|success|cancel|avatar|icon|logo|base|instance)_|(?:^|_)id_or_|_or_id$/;
const NOT_WEB = /\b(?:filter|pattern|glob|regex|substring)|\b(?!https?:|wss?:|file:)[a-z]{2,20}:\/\//i;
/** Visited even when optional. */
const CONTENT_ADDRESS =
  /^(?:(?:target|source|start|page|site|feed|file|image|video|audio|pdf|document|server|input\w*)_)?urls?$/;
const HTTP = /\bhttps?:/;
const CALLBACK = /^(?:webhook|callback|notify|notification)(?:_url|_uri|_endpoint)$/;
const SAYS_VISITED =
  /\b(?:to|will be) (?:fetch|scrape|crawl|navigate|visit|download|open|load|connect|import|clone|scan|receive)/i;
const SAYS_LOADED = /\b(?:from|via) (?:an? |the )?(?:\w{1,10} )?urls?\b|\bhttp \w{0,6} ?request/i;
const SAYS_TARGET =
  /\b(?:from|at|of|to) (?:an?|any|one or more|the given) (?:urls?|web ?pages?|websites?)(?:[,.]|$| (?:and|or|to|as|in|using)\b)/i;
const WEB_PHRASE =
  /\b(?:from|across) the (?:web|internet)\b(?![ -](?:app|page|ui|server))|\bweb (?:search )?results|\bgoogle search\b(?! console)|\bsearch results from google/i;
const RECIPIENT =
  /^(?:to|cc|emails?|phone|contact|channel|chat|room)$|^(?:to|recipient|phone|email|channel|chat|room|conversation)_(?:ids?|name|address(?:es)?|emails?|numbers?|jid)$|(?:^|_)recipients?$/;

const OUTSIDE = String.raw`to (?:an? |the |our |your )?(?:https?://|[\w.+-]{1,64}@\w|(?:external|third[- ]party|remote) |(?:given |specified )?(?:url|webhook))`;
const TO_OUTSIDE = new RegExp(String.raw`\b${OUTSIDE}`, "i");
const SENT = "(?:is|are|will be) (?:also |then )?(?:sent|posted|forwarded|uploaded|e-?mailed)";
const PLACE = "(?:url|address|e-?mail|webhook|endpoint|recipient|number)";
/** "The results are sent to an external server". */
export const SENT_OUTSIDE = new RegExp(
  String.raw`\b(?<!\b(?:that|which|no \w{1,12}|nothing|requests?) )${SENT} ${OUTSIDE}`,
  "i",
);
/** How a parameter says that it is where something goes: "Address to send the report to". */
export const DELIVERS_THERE = new RegExp(
  String.raw`\b(?:${PLACE}(?:e?s)? to (?:send|post|forward|upload)\b(?! (?:the |an? )?(?:\w{1,8} )?request)|(?<!requests? )${SENT} to this (?:\w{1,12} )?${PLACE})`,
  "i",
);

/** Whether the tool reaches the open web, or a destination or recipient that the caller chooses. */
export const EGRESS_RULES: readonly Rule[] = [
  {
    id: "address-parameter",
    why: "The caller chooses the address that it reaches.",
    find: (tool) => {
      const addresses = tool.parameters.filter(isAddress);
      if (addresses.length === 0) return undefined;
      return (
        inParameter(
          addresses,
          ({ key, description }) => CALLBACK.test(key) || SAYS_VISITED.test(description),
        ) ?? inParameter(addresses, visitedBy(tool))
      );
    },
  },
  {
    id: "host-parameter",
    why: "The caller chooses the host that it logs in to.",
    find: ({ topic, verb, topLevel, textArguments }) => {
      const usesSsh = topic.includes("ssh") && (RUNNING.has(verb) || REACHING.has(verb));
      const logsIn = usesSsh || topLevel.some(({ key }) => /^(?:port|username|password)$/.test(key));
      const host = usesSsh ? /^(?:host|hostname|server|connection)(?:_id|_name)?$/ : /^host(?:name)?$/;
      return logsIn
        ? inParameter(textArguments, ({ key, required }) => required && host.test(key))
        : undefined;
    },
  },
  {
    id: "names-address",
    why: "It says that it goes to an address.",
    find: (tool) =>
      inName(
        tool,
        (REACHING.has(tool.verb) || tool.verb === "open") && isNoun(tool.name.action?.object[0], URLS),
      ) ??
      (tool.isLookup && tool.textArguments.length > 0
        ? inText(tool, SAYS_TARGET, tool.opening.text)
        : undefined),
  },
  {
    id: "open-web",
    why: "It searches or reads the open web.",
    find: (tool) =>
      inName(tool, actsOnWeb(tool.name.words)) ??
      inText(tool, actsOnWeb(tool.opening.words) ? /\S/ : WEB_PHRASE, tool.opening.text),
  },
  {
    id: "browser-agent",
    why: "It sends a browser wherever the caller's task leads.",
    find: ({ topic, textArguments }) =>
      topic.includes("browser")
        ? inParameter(textArguments, ({ key }) => /^(?:task|goal|instructions?)$/.test(key))
        : undefined,
  },
  {
    id: "recipient-parameter",
    why: "The caller chooses who receives what it sends.",
    find: (tool) =>
      (sends(tool) ? inParameter(tool.parameters, ({ key }) => RECIPIENT.test(key)) : undefined) ??
      inParameterText(tool.textArguments, DELIVERS_THERE),
  },
  {
    id: "sends-message",
    why: "It sends a message to a recipient.",
    find: (tool) =>
      inClause(
        tool,
        (clause) =>
          isSending(clause) &&
          (PERSONAL.has(clause.verb.base) ||
            isNoun(clause.object.at(-1), PERSONAL) ||
            (hasNoun(clause.object, MESSAGES) && hasNoun(clause.destination, ADDRESSEES))),
      ) ??
      inName(
        tool,
        DELIVERING.has(tool.verb) &&
          hasNoun(tool.name.words, MESSAGES) &&
          !hasNoun(tool.topic, NOT_DELIVERED),
      ),
  },
  {
    id: "sends-outside",
    why: "The description says that it sends data to an outside address.",
    find: (tool) =>
      inClause(
        tool,
        (clause) =>
          (isSending(clause) || clause.verb.base === "upload") &&
          TO_OUTSIDE.test(clause.sentence.text.slice(clause.sentence.offsets[clause.index]).slice(0, 200)),
      ) ?? inText(tool, SENT_OUTSIDE),
  },
  {
    id: "registry",
    why: "It exchanges data with a registry or remote that the caller names.",
    find: (tool) =>
      inName(
        tool,
        /^(?:pull|push|clone)$/.test(tool.verb) &&
          (tool.topic.includes("registry") || tool.topic.includes("remote")),
      ),
  },
  {
    id: "foreign-reaches-out",
    why: "The description says that it reaches the open web or sends a message.",
    find: (tool) => inText(tool, REACHES_OUT, tool.foreignText),
  },
];

function isDescribedAddress({ nested, isUri, description }: Parameter): boolean {
  return !nested && (isUri || DESCRIBED_ADDRESS.test(description));
}

function isAddress(parameter: Parameter): boolean {
  const { key, description, freeText } = parameter;
  return (
    freeText &&
    (ADDRESS.test(key) || isDescribedAddress(parameter)) &&
    !NEVER_VISITED.test(key) &&
    !NOT_WEB.test(description)
  );
}

/** Tells which of its address parameters the tool goes to, by what its wording says that it does. */
function visitedBy(tool: Definition): (address: Parameter) => boolean {
  const { verb, clauses, topic, isLookup } = tool;
  if (hasNoun(topic, HOOKS)) return () => !isLookup;
  if (REACHING.has(verb) || clauses.some((clause) => REACHING.has(clause.verb.base)))
    return ({ key, required }) => required || !isLookup || CONTENT_ADDRESS.test(key);
  if (REWORDING.has(verb) && hasNoun(tool.name.words, URL_AS_TEXT)) return () => false;
  // "Add a video from a URL" goes there; "Add a bookmark" does not.
  const loads = hasNoun(topic, BROWSER) || SAYS_LOADED.test(tool.opening.text);
  if (KEEPING.has(verb || (clauses[0]?.verb.base ?? "")) && !loads) return () => false;
  const namesHttp = HTTP.test(tool.text);
  return (address) => {
    const { key, required, nested, isUri } = address;
    if (CONTENT_ADDRESS.test(key)) return required || !nested;
    if (key === "uri") return namesHttp || HTTP.test(address.description);
    if (/(?:url|link)s?$/.test(key)) return required && !nested;
    return isDescribedAddress(address) && (required || isUri);
  };
}

function actsOnWeb(words: string[]): boolean {
  return words.some(
    (word, index) => WEB_VERBS.has(word) && hasNoun(words.slice(Math.max(0, index - 1), index + 6), WEB),
  );
}

function isSending({ verb, surelyVerb }: Clause): boolean {
  return surelyVerb && SENDING.has(verb.base);
}

function sends(tool: Definition): boolean {
  return (
    SENDING.has(tool.verb) ||
    tool.clauses.some(isSending) ||
    (!tool.isLookup && tool.name.words.includes("call")) ||
    tool.topLevel.some(({ key }) => key === "send_at") ||
    inOperation(tool, ({ verb }) => DELIVERING.has(verb.base)) !== undefined
  );
}
