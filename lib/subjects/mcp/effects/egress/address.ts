import type { Citation } from "../cue";
import { citeName, type Definition, namedVerb } from "../definition";
import { REACHING } from "../lexicon/verbs";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, wordSet } from "../words";
import { type AddressUse, addressUse } from "./address-use";

const ADDRESS = /(?:^|_)(?:urls?|uris?|endpoint|host|hostname)$|^(?:link|links|website|connection_string)$/;
/** "URL of the article", whatever the parameter is called. */
const DESCRIBED_ADDRESS =
  /^(?:(?:the|an?|one or more) )?(?:\w{1,12} )?(?:urls?|hostname or \w{1,8}(?: address)?|ip address or (?:host|domain)\w{0,4})(?: (?:of|to|or|for)\b|\.?$)/i;
/** Visited even when optional. Any other URL must be required, or it may only locate the tool's own service. */
const VISITED_ADDRESS =
  /^(?:(?:target|source|start|seed|page|web|webpage|website|site|feed|rss|remote|file|image|video|audio|media|pdf|document|download|server)_)?urls?$/;
const WEB_ADDRESS = /(?:^|_)urls?$|^(?:link|links|website)$/;
/** Addresses that are handed to a person's browser, or that stand in for an id. */
const NEVER_VISITED = /^(?:redirect|return|success|cancel|avatar|icon|logo)_|(?:^|_)id_or_|_or_id$/;
const CALLBACK_ADDRESS = /^(?:webhook|hook|callback|notify|notification)_(?:url|uri|endpoint)$/;
const CALLBACK = /^(?:webhook|callback)$/;
const INPUT_ADDRESS = /^input_(?:[a-z]+_)?urls?$/;
const MACHINE = /^(?:connection|server|machine|host)(?:_id|_name)?$/;
const HOST = /^(?:host|hostname|ip|ip_address)$/;
/** These hold an address only where the tool speaks of going to one. */
const TARGET = /^(?:input|sources?|targets?|sites?|domains?|address)$/;
const NOT_VISITED = /\b(?:filter|pattern|glob|regex|substring)/i;
const OWN_SCHEME = /\b(?!https?:|wss?:|file:)[a-z]{2,20}:\/\//;
const SAYS_VISITED =
  /\b(?:to|will be) (?:fetch|scrape|crawl|navigate|visit|download|open|load|connect|import|clone|scan)|\b(?:to|will) receive\b|\bdownload(?:ed)? from|\b(?:via|over) ssh\b/i;
const URLS = wordSet("url website webpage");

export function chosenAddress(definition: Definition): Citation | undefined {
  const use = addressUse(definition);
  const address = definition.parameters.find(
    (parameter) => parameter.freeText && (isImpliedAddress(parameter, use) || isVisited(parameter, use)),
  );
  return address && citeParameter(address, REASONS.addressParameter);
}

/** `open_url`, whatever its parameter is called. */
export function namedAddress(definition: Definition): Citation | undefined {
  const verb = namedVerb(definition);
  const goes = REACHING.has(verb) || verb === "open";
  const object = definition.name.action?.object ?? [];
  return goes && hasNoun(object.slice(0, 1), URLS) ? citeName(definition, REASONS.opensAddress) : undefined;
}

/** A parameter that is a destination by its role, whether or not its name says "URL". */
function isImpliedAddress({ key, required, nested }: Parameter, use: AddressUse): boolean {
  if (CALLBACK_ADDRESS.test(key) || INPUT_ADDRESS.test(key)) return true;
  if (CALLBACK.test(key)) return !use.aboutHooks;
  if (use.usesSsh && MACHINE.test(key)) return true;
  if (use.keeps || nested) return false;
  return (use.hasTarget && TARGET.test(key)) || (use.logsIn && required && HOST.test(key));
}

function isVisited({ key, description, nested, required, isUri }: Parameter, use: AddressUse): boolean {
  const described = required && DESCRIBED_ADDRESS.test(description);
  if (!(ADDRESS.test(key) || isUri || described)) return false;
  if (NOT_VISITED.test(description) || NEVER_VISITED.test(key)) return false;
  if (use.registersHook || SAYS_VISITED.test(description)) return true;
  if (use.keeps) return false;
  if (use.reaches && (required || !use.fetches)) return true;
  if (OWN_SCHEME.test(description)) return false;
  if (VISITED_ADDRESS.test(key)) return required || !nested;
  return required && !nested && (WEB_ADDRESS.test(key) || described);
}
