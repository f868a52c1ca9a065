import type { Clause } from "../clause";
import type { Citation } from "../cue";
import {
  citeClause,
  citeMatch,
  citeName,
  type Definition,
  looksUpRecords,
  namedVerb,
  textArguments,
} from "../definition";
import { ADDRESSEES, MESSAGES } from "../lexicon/nouns";
import { DELIVERS_THERE, SENT_OUTSIDE, TO_OUTSIDE } from "../lexicon/phrases";
import { DRASTIC, SENDING } from "../lexicon/verbs";
import { citeParameter, citeParameterText } from "../parameters";
import { REASONS } from "../reasons";
import { offersOperation } from "../selectors";
import { hasNoun, isNoun, wordSet } from "../words";

const RECIPIENT =
  /^(?:to|cc|bcc|emails?|phone|mobile|number|contact|channel|chat|room|jid)$|^(?:to|recipient|phone|email|channel|chat|room|conversation)_(?:id|ids|name|address|addresses|emails?|numbers?|user|jid|to)$|(?:^|_)(?:recipients?|receivers?)(?:_id)?$/;
/** With "share" or "post" these may as well name the author or the subject. */
const ADDRESSEE = /^(?:user|username|group|topic)(?:_id|_name)?$/;
const MAX_TRANSFER_LENGTH = 200;
const TRANSFERRING = wordSet("pull push clone");
const REMOTE_STORES = wordSet("registry remote");
const DELIVERING = wordSet("send resend forward reply");
const ADDRESSED = wordSet("email e-mail mail sms dm imessage fax");
const NOT_DELIVERED = wordSet("comment discussion desktop system toast console");

export function message(definition: Definition): Citation | undefined {
  const { name, clauses, parameters, topic } = definition;
  if (!sends(definition)) return undefined;
  const verb = namedVerb(definition);
  const delivers = DELIVERING.has(verb) || verb === "publish";
  const recipient = parameters.find(
    ({ key, freeText }) => freeText && (RECIPIENT.test(key) || (delivers && ADDRESSEE.test(key))),
  );
  if (recipient) return citeParameter(recipient, REASONS.recipientParameter);
  const clause = clauses.find(sendsToSomeone);
  if (clause) return citeClause(definition, clause, REASONS.sendsMessage);
  const namesMessage =
    DELIVERING.has(verb) && hasNoun(name.words, MESSAGES) && !hasNoun(topic, NOT_DELIVERED);
  return namesMessage ? citeName(definition, REASONS.sendsMessage) : undefined;
}

function sends(definition: Definition): boolean {
  const { name, clauses, parameters, topic } = definition;
  const verb = namedVerb(definition);
  const saysSends = ({ verb: { base }, surelyVerb }: Clause, index: number): boolean =>
    surelyVerb && SENDING.has(base) && (index === 0 || DRASTIC.has(base));
  return (
    SENDING.has(verb) ||
    clauses.some(saysSends) ||
    (verb === "publish" && topic.includes("message")) ||
    (verb !== "" && !looksUpRecords(definition) && name.words.includes("call") && topic.includes("phone")) ||
    parameters.some(({ key }) => key === "send_at") ||
    offersOperation(definition, DELIVERING)
  );
}

/** "Sends an email" and "posts a message to a channel", but not "sends a message to the model". */
function sendsToSomeone({ verb, object, destination, surelyVerb }: Clause): boolean {
  if (!surelyVerb || !SENDING.has(verb.base)) return false;
  if (ADDRESSED.has(verb.base) || isNoun(object.at(-1), ADDRESSED)) return true;
  return hasNoun(object, MESSAGES) && hasNoun(destination, ADDRESSEES);
}

export function deliveryParameter(definition: Definition): Citation | undefined {
  const parameter = textArguments(definition).find(({ description }) => DELIVERS_THERE.test(description));
  return parameter && citeParameterText(parameter, REASONS.recipientParameter);
}

export function outsideTransfer(definition: Definition): Citation | undefined {
  const sending = definition.clauses.find(sendsOutside);
  if (sending) return citeClause(definition, sending, REASONS.sendsOutside);
  if (TRANSFERRING.has(namedVerb(definition)) && hasNoun(definition.topic, REMOTE_STORES))
    return citeName(definition, REASONS.remoteStore);
  return citeMatch(definition, SENT_OUTSIDE, REASONS.sendsOutside);
}

function sendsOutside({ verb, sentence, index }: Clause): boolean {
  if (!SENDING.has(verb.base) && verb.base !== "upload") return false;
  const start = sentence.offsets[index] ?? 0;
  return TO_OUTSIDE.test(sentence.text.slice(start, start + MAX_TRANSFER_LENGTH));
}
