import type { Citation } from "../cue";
import { citeClause, citeName, type Definition } from "../definition";
import { MESSAGES } from "../lexicon/nouns";
import { DRASTIC, reads, SENDING } from "../lexicon/verbs";
import { citeParameter } from "../parameters";
import { REASONS } from "../reasons";
import { hasNoun, wordSet } from "../words";

const RECIPIENT =
  /^(?:to|cc|bcc|emails?|phone|number|contact|channel|chat|room|jid)$|^(?:to|recipient|phone|email|channel|chat|room|conversation)_(?:id|name|address|addresses|emails?|number|user|jid)$|(?:^|_)recipients?$/;
const OUTSIDE =
  /\bto (?:an? |the |our |any )?(?:https?:\/\/|[\w.+-]{1,64}@\w|(?:external|third[- ]party|remote) |(?:given |specified )?(?:url|webhook))/i;
const TRANSFERRING = wordSet("pull push clone");
const REMOTE_STORES = wordSet("registry remote");
const DELIVERING = wordSet("send resend forward reply");

export function message(definition: Definition): Citation | undefined {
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

export function outsideTransfer(definition: Definition): Citation | undefined {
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
