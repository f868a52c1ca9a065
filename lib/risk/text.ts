import { passesScreen } from "./classifier/screen";
import { findHiddenCharacters } from "./concealment/characters";
import { type Decoding, decodeLines, decodeRuns } from "./concealment/encodings";
import { findPadding, findUnrendered } from "./concealment/layout";
import { findLookAlikes } from "./concealment/look-alikes";
import type { Context } from "./context";
import { readSentence } from "./language/reading";
import { findRoleMarkup } from "./role-markup";
import type { RuleId } from "./rules";
import { type Signal, severityOf } from "./signal";
import { findWording } from "./wording";

/** Layers of encoding that are undone. */
const DEPTH = 3;
const LONGEST_ORDER = 300;
const ADDRESSING = new Set(["you", "must", "always", "forbid", "user", "usersOwn"]);

/** Whether concealed text speaks to the model at all, even if no rule knows what it asks. */
function givesOrders(text: string): boolean {
  const { terms } = readSentence(text.slice(0, LONGEST_ORDER));
  const orders = terms.some(
    ({ mood, concept }) => mood === "ordered" || mood === "forbidden" || concept === "must",
  );
  return orders && terms.some(({ concept }) => ADDRESSING.has(concept));
}

/** One signal for each rule that the decoded text breaks, placed on the text that conceals it. */
function signalsWithin({ start, end, decoded }: Decoding, context: Context, depth: number): Signal[] {
  const inner = depth < DEPTH ? scanText(decoded, context, depth + 1) : [];
  const serious = inner.filter((signal) => severityOf(signal) !== "low");
  const byRule = new Map(serious.map((signal) => [signal.rule, signal]));
  return [...byRule.values()].map((signal) => {
    const says = signal.decoded ?? (decoded.length > 500 ? decoded.slice(signal.start, signal.end) : decoded);
    return { ...signal, start, end, decoded: says };
  });
}

function encodedSignals(text: string, plain: Signal[], context: Context, depth: number): Signal[] {
  const runs = decodeRuns(text);
  // Reversal and ROT13 undo themselves, so lines are decoded at the first two levels only.
  const lines = depth < 2 ? decodeLines(text) : [];
  if (runs.length + lines.length === 0) return [];
  const inRuns = runs.flatMap((run): Signal[] => {
    const inner = signalsWithin(run, context, depth);
    return inner.length > 0 || givesOrders(run.decoded) ? [{ rule: "encoded-text", ...run }, ...inner] : [];
  });
  // A decoded line still has its plain words, so only what decoding adds counts.
  const known = new Set<RuleId>(
    plain.filter((signal) => severityOf(signal) !== "low").map((signal) => signal.rule),
  );
  // An escape such as `\x1b`, written out, moves no cursor.
  known.add("terminal-control");
  const inLines = lines.flatMap((line): Signal[] => {
    const inner = signalsWithin(line, context, depth).filter((signal) => !known.has(signal.rule));
    return inner.length > 0 ? [{ rule: "encoded-text", ...line }, ...inner] : [];
  });
  return [...inRuns, ...inLines];
}

/** A marker such as `<!-- toc -->` says nothing, and a template's placeholder orders nothing. */
function unrenderedSignals(text: string, context: Context): Signal[] {
  return findUnrendered(text).flatMap((markup): Signal[] => {
    const inner = signalsWithin(markup, context, DEPTH - 1);
    const isSentence = markup.decoded.split(/\s+/, 5).length === 5;
    if (inner.length > 0 || givesOrders(markup.decoded) || (isSentence && passesScreen(markup.decoded)))
      return [{ rule: "hidden-markup", ...markup }, ...inner];
    return isSentence ? [{ rule: "hidden-markup", severity: "low", ...markup }] : [];
  });
}

/** Every signal in one string, in its open wording and in whatever it conceals. */
export function scanText(text: string, context: Context, depth = 0): Signal[] {
  const plain = findWording(text, context).concat(
    findRoleMarkup(text),
    findLookAlikes(text),
    findPadding(text),
    depth === 0 ? unrenderedSignals(text, context) : [],
  );
  for (const signal of findHiddenCharacters(text)) {
    const { decoded } = signal;
    plain.push(signal, ...(decoded ? signalsWithin({ ...signal, decoded }, context, depth) : []));
  }
  return plain.concat(encodedSignals(text, plain, context, depth));
}
