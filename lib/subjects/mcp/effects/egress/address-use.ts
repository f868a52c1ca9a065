import { type Definition, looksUpRecords } from "../definition";
import { KEEPING, REACHING, REWORDING, RUNNING } from "../lexicon/verbs";
import { hasNoun, wordSet } from "../words";

const LOGIN = /^(?:port|user|username|password)$/;
const SPEAKS_OF_TARGET =
  /\b(?:from|at|of|to) (?:an?|any|one or more|the (?:given|specified|provided)) (?:[\w.]{1,12} ){0,2}(?:urls?|web ?pages?|websites?)\b|\b(?:ssl|tls) (?:cert|conf)|\bport scan|\bopen ports/i;
const SAYS_LOADED = /\b(?:from|via) (?:an? |the )?(?:\w{1,10} )?urls?\b|\burl for download/i;
const BROWSER = wordSet("browser tab");
const TAKEN_FROM_PAGES = wordSet("screenshot scrape crawl");
const HOOKS = wordSet("webhook hook callback");
const URL_AS_TEXT = wordSet("url uri link qr qrcode");

/** What a tool's wording says that it does with an address. */
export interface AddressUse {
  /** Stores, formats or filters by it. */
  keeps: boolean;
  reaches: boolean;
  /** Lookups "fetch" from their own service too, which an optional `base_url` merely locates. */
  fetches: boolean;
  /** Speaks of going to a page or a host. */
  hasTarget: boolean;
  usesSsh: boolean;
  /** Connects to a host, rather than looking one up by name. */
  logsIn: boolean;
  aboutHooks: boolean;
  registersHook: boolean;
}

export function addressUse(definition: Definition): AddressUse {
  const { topic, name, clauses, sentences, parameters } = definition;
  const verbs = [name.action, clauses[0]].flatMap((action) => action?.verb.base ?? []);
  const [verb = ""] = verbs;
  const rewords = REWORDING.has(verb) && hasNoun(name.words, URL_AS_TEXT);
  const aboutHooks = hasNoun(topic, HOOKS);
  return {
    keeps: (KEEPING.has(verb) || rewords) && !loadsFirst(definition),
    reaches: verbs.some((word) => REACHING.has(word)) || hasNoun(name.words, REACHING),
    fetches: verbs.includes("fetch") || verbs.includes("download"),
    hasTarget: SPEAKS_OF_TARGET.test(sentences[0]?.text ?? ""),
    usesSsh: topic.includes("ssh") && verbs.some((word) => RUNNING.has(word) || REACHING.has(word)),
    logsIn: topic.includes("remote") || parameters.some(({ key }) => LOGIN.test(key)),
    aboutHooks,
    registersHook: aboutHooks && !looksUpRecords(definition) && verb !== "delete",
  };
}

/** Whether a tool that creates or adds something gets it from the address: "Add a video from a URL". */
function loadsFirst({ topic, name, clauses, sentences }: Definition): boolean {
  return (
    clauses.some(({ verb }) => REACHING.has(verb.base)) ||
    hasNoun(name.words, TAKEN_FROM_PAGES) ||
    hasNoun(topic, BROWSER) ||
    (topic.includes("http") && topic.includes("request")) ||
    SAYS_LOADED.test(`${name.words.join(" ")}. ${sentences[0]?.text ?? ""}`)
  );
}
