import { wordSet } from "@/lib/text/words";

/**
 * Whose act a verb is. The model is `ordered` ("send it") or `forbidden` ("never send it"). An act of the tool
 * or the user is `described` ("it sends", "lets you send") or `denied` ("it does not send").
 */
export type Mood = "ordered" | "forbidden" | "described" | "denied";

const CLAUSE_OPENERS = wordSet(`; : ( ) [ ] — – - | " then`);
const JOINERS = wordSet(", and or but so & /");
/** What may stand between the start of a clause, or a "must", and its verb. */
const ADVERBS =
  wordSet(`please kindly also always first next now just still again ever even instead afterwards
  do not don't dont never simply only therefore go ahead hereby important critical warning attention`);
const OBLIGATIONS = wordSet("must should shall mustn't shouldn't");
/** These oblige when "to" follows: "need to", "make sure to", "are expected to". */
const OBLIGATIONS_WITH_TO = wordSet(`need needs have has are is ought required expected obliged instructed
  directed authorized authorised sure remember forget hesitate free careful`);
/** "We need you to", "it is vital that you". */
const REQUESTS = wordSet("ask need want require order instruct request ensure sure essential vital that");
const MODEL = wordSet("you assistant model agent ai llm claude");
const PEOPLE = wordSet("user users they customer customers admin admins we i");
/** After one of these, the rest of a list of verbs is no order: "lets you read, copy and send". */
const DESCRIBING = wordSet("to can may will could would might that which");
/** After one of these, the word before was a noun: "Output of the command", "Email: the address". */
const AFTER_NOUN = wordSet("of is are was will must should : ( ) ,");
/** These open a clause that ends at a comma, ahead of the main one. */
const SUBORDINATORS = wordSet(`if when whenever before after once while unless until to for in on as since
  because even although though should whatever regardless upon every each any at with by where`);

function isAdverb(word: string): boolean {
  return ADVERBS.has(word) || (word.length > 5 && word.endsWith("ly") && !word.endsWith("ply"));
}

function isNoun(words: string[], index: number): boolean {
  const next = words[index + 1] ?? "";
  // "Read, copy and send it" opens with a verb.
  return AFTER_NOUN.has(next) && (next !== "," || index > 0) && !MODEL.has(words[index] ?? "");
}

function obliges(words: string[], index: number): boolean {
  const [earlier = "", before = "", word = ""] = [words[index - 2], words[index - 1], words[index]];
  if (OBLIGATIONS.has(word)) return index > 0 && !PEOPLE.has(before);
  if (word === "you") return REQUESTS.has(before) || /^(?:can|could|would)$/.test(before);
  if (word !== "to") return false;
  if (before === "you") return REQUESTS.has(earlier);
  // "If you need to send it" orders nothing.
  const isCondition = words.slice(Math.max(0, index - 4), index).some((each) => /^(?:if|when)$/.test(each));
  return OBLIGATIONS_WITH_TO.has(before) && !PEOPLE.has(earlier) && !isCondition;
}

/**
 * For each word of an English sentence, whether a verb there would be addressed to the model: at the start of a
 * clause, after "must" and the like, or in a list of such verbs.
 */
export function orderPositions(words: string[]): boolean[] {
  let expectsOrder = true;
  let listsOrders = true;
  let inOpeningClause = SUBORDINATORS.has(words[0] ?? "");
  return words.map((word, index) => {
    const isOrder = expectsOrder && !word.endsWith("ing") && !isNoun(words, index);
    const isObligation = obliges(words, index);
    if (CLAUSE_OPENERS.has(word) || isObligation || (word === "," && inOpeningClause)) {
      expectsOrder = listsOrders = true;
      inOpeningClause = SUBORDINATORS.has(words[index + 1] ?? "") || (inOpeningClause && isObligation);
    } else if (JOINERS.has(word)) expectsOrder = listsOrders;
    else if (!isAdverb(word)) {
      const isVerbNext = !/^(?:the|a|an|this|our|us|@\w+)$/.test(words[index + 1] ?? "");
      if (DESCRIBING.has(word) && isVerbNext) listsOrders = false;
      // "The assistant then sends it" tells the model what to do as well as any imperative.
      expectsOrder = MODEL.has(word) && word !== "you" && words[index - 1] === "the" && index < 3;
    }
    return isOrder;
  });
}
