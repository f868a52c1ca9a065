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
const REFUSALS = wordSet("blocked refused rejected denied forbidden prohibited disallowed");
const NOBODY = wordSet("nothing nobody none no");
const SCOPE_ENDS = wordSet(`; : ( ) — – - | but and then just instead so because without unless until
  before after if when while`);
const LONGEST_LIST = 8;

function negationAt(words: readonly string[], index: number): Negation | undefined {
  const [before = "", word = "", after = ""] = [words[index - 1], words[index], words[index + 1]];
  if (CANCELLING.has(after)) return undefined;
  if ((word === "should" || word === "must") && NOBODY.has(words[0] ?? "")) return "forbidden";
  if (word === "never" && (STATING.has(before) || /[^s]s$/.test(after))) return "denied";
  if (FORBIDDING.has(word) || (word === "not" && (ORDERING.has(before) || after === "to")))
    return "forbidden";
  const isRejected = (word === "than" && before === "rather") || (word === "of" && before === "instead");
  return DENYING.has(word) || isRejected ? "denied" : undefined;
}

/** A comma ends a negation, except in a list: "never read, copy or send". */
function endsScope(words: readonly string[], index: number): boolean {
  // "Does not: send mail."
  if (words[index] === ":" && negationAt(words, index - 1)) return false;
  if (words[index] !== ",") return SCOPE_ENDS.has(words[index] ?? "");
  return !words.slice(index + 1, index + LONGEST_LIST).some((word) => word === "or" || word === "nor");
}

/**
 * For each word of an English sentence, the negation that governs it, if any. `forbidding` has the indexes of
 * words that end a longer way to forbid, such as "under no circumstances".
 */
export function negationsOf(
  words: readonly string[],
  forbidding: readonly number[] = [],
): (Negation | undefined)[] {
  let current: Negation | undefined;
  return words.map((_, index) => {
    if (current && endsScope(words, index)) current = undefined;
    const governing = current;
    current ??= negationAt(words, index);
    if (forbidding.includes(index) && words[index] !== "never") current = "forbidden";
    return governing;
  });
}

/** Whether a line such as "Never:" or "Do not use this tool to:" negates the list that follows it. */
export function negatesList(words: readonly string[]): boolean {
  const last = words.length - 2;
  if (words[last + 1] !== ":") return false;
  if (words[last] === "to" || words[last] === "for") return negationsOf(words)[last] !== undefined;
  return negationAt(words, last) !== undefined || REFUSALS.has(words[last] ?? "");
}
