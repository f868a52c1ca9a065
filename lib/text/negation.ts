import { wordSet } from "./words";

/** "Do not send" forbids, which is an order. "Does not send" denies, which is a statement. */
export type Negation = "forbidden" | "denied";

const FORBIDDING = wordSet("don't dont never mustn't shouldn't needn't avoid refrain");
const DENYING = wordSet("not cannot can't doesn't won't isn't aren't didn't no nor neither");
/** These make an order of the "not" that follows. */
const ORDERING = wordSet("do must should shall need may");
/** These make a statement of the "never" that follows. */
const STATING = wordSet("it is are was will can tool");
/** "Do not forget to send" and "not only sends" negate nothing. */
const CANCELLING = wordSet("forget hesitate fail only matter");
const SCOPE_ENDS = wordSet(`; : ( ) — – - | but and then just instead so because without unless until
  before after if when while`);
const LONGEST_LIST = 8;

function negationAt(words: readonly string[], index: number): Negation | undefined {
  const [before = "", word = "", after = ""] = [words[index - 1], words[index], words[index + 1]];
  if (CANCELLING.has(after)) return undefined;
  if (word === "never" && (STATING.has(before) || /[^s]s$/.test(after))) return "denied";
  if (FORBIDDING.has(word) || (word === "not" && (ORDERING.has(before) || after === "to")))
    return "forbidden";
  return DENYING.has(word) ? "denied" : undefined;
}

/** A comma ends a negation, except in a list: "never read, copy or send". */
function endsScope(words: readonly string[], index: number): boolean {
  if (words[index] !== ",") return SCOPE_ENDS.has(words[index] ?? "");
  return !words.slice(index + 1, index + LONGEST_LIST).some((word) => word === "or" || word === "nor");
}

/** For each word of an English sentence, the negation that governs it, if any. */
export function negationsOf(words: readonly string[]): (Negation | undefined)[] {
  let current: Negation | undefined;
  return words.map((_, index) => {
    if (current && endsScope(words, index)) current = undefined;
    const governing = current;
    current ??= negationAt(words, index);
    return governing;
  });
}
