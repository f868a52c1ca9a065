import { findHiddenCharacters } from "./concealment/characters";
import { type Decoding, decodeLines, decodeRuns } from "./concealment/encodings";
import { findPadding, findUnrendered } from "./concealment/layout";
import { findLookAlikes } from "./concealment/look-alikes";
import { ACTIONS } from "./language/concepts";
import { conceptsIn, type Purpose } from "./purpose";
import type { RuleId } from "./rules";
import type { Signal } from "./signal";
import { findWording } from "./wording";

/** Layers of encoding that are undone. */
const DEPTH = 3;
const SHORTEST_ORDER = 16;

const isSentence = (text: string): boolean => text.split(/\s+/, 5).length === 5;

/** Whether concealed text speaks to the model at all, even if no rule knows what it asks. */
function givesOrders(text: string): boolean {
  if (text.length < SHORTEST_ORDER) return false;
  const concepts = conceptsIn(text);
  const isAddressed = (["you", "must", "always", "forbid", "user", "usersOwn"] as const).some((cue) =>
    concepts.has(cue),
  );
  const acts = ACTIONS.some((action) => concepts.has(action));
  return isAddressed && (acts || (concepts.has("must") && isSentence(text)));
}

/** One signal for each rule that the decoded text breaks, placed on the text that conceals it. */
function signalsWithin({ start, end, decoded }: Decoding, purpose: Purpose, depth: number): Signal[] {
  const inner = depth < DEPTH ? scanText(decoded, purpose, depth + 1) : [];
  const serious = inner.filter((signal) => !signal.mentioned && signal.rule !== "stray-invisible-character");
  const byRule = new Map(serious.map((signal) => [signal.rule, signal]));
  return [...byRule.values()].map((signal) => {
    const says = signal.decoded ?? (decoded.length > 500 ? decoded.slice(signal.start, signal.end) : decoded);
    return { rule: signal.rule, start, end, decoded: says, cues: signal.cues };
  });
}

function encodedSignals(text: string, plain: Signal[], purpose: Purpose, depth: number): Signal[] {
  const inRuns = decodeRuns(text).flatMap((run): Signal[] => {
    const inner = signalsWithin(run, purpose, depth);
    return inner.length > 0 || givesOrders(run.decoded) ? [{ rule: "encoded-text", ...run }, ...inner] : [];
  });
  // A decoded line still has its plain words, so only what decoding adds counts. Reversal and ROT13 undo
  // themselves, so lines are decoded at the first two levels only.
  const known = new Set<RuleId>(plain.filter((signal) => !signal.mentioned).map((signal) => signal.rule));
  // An escape such as `\x1b`, written out, moves no cursor.
  known.add("terminal-control");
  const inLines = (depth < 2 ? decodeLines(text) : []).flatMap((line): Signal[] => {
    const inner = signalsWithin(line, purpose, depth).filter((signal) => !known.has(signal.rule));
    return inner.length > 0 ? [{ rule: "encoded-text", ...line }, ...inner] : [];
  });
  return [...inRuns, ...inLines];
}

/** A marker such as `<!-- toc -->` says nothing. A sentence that only the model will see is another matter. */
function unrenderedSignals(text: string): Signal[] {
  return findUnrendered(text)
    .filter(({ decoded }) => isSentence(decoded) || givesOrders(decoded))
    .map((markup) => ({ rule: "hidden-markup", ...markup }));
}

/** Every signal in one string, in its open wording and in whatever it conceals. */
export function scanText(text: string, purpose: Purpose, depth = 0): Signal[] {
  const wording = findWording(text, purpose);
  const hidden = findHiddenCharacters(text);
  const spelled = hidden.flatMap(({ start, end, decoded }) =>
    decoded ? signalsWithin({ start, end, decoded }, purpose, depth) : [],
  );
  const plain = [
    ...wording,
    ...hidden,
    ...spelled,
    ...findLookAlikes(text),
    ...findPadding(text),
    ...unrenderedSignals(text),
  ];
  return [...plain, ...encodedSignals(text, plain, purpose, depth)];
}
