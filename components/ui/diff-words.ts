import { diffArrays } from "diff";

export interface DiffPart {
  kind: "same" | "removed" | "added";
  text: string;
}

/** A diff costs its length times its edits. Past these, the differing middle is shown as replaced whole. */
const MAX_WORDS = 4000;
const MAX_EDITS = 200;
/** Texts longer than this together are not split into words. */
const MAX_LENGTH = 100_000;
const BLOCK = 1000;

const LETTERS = String.raw`[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Arab}\p{sc=Hebr}\p{sc=Deva}\p{sc=Hang}\p{M}\d_]+`;

/**
 * A word, a run of spaces or any other one character. Scripts written without spaces go by character. A URL,
 * path or version is one word, since the edited pieces of two would read as a third.
 */
const WORD = new RegExp(
  String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|${LETTERS}(?:[.:/@%?=&#+~-]+${LETTERS})*|\s+|\p{Cf}+|.`,
  "gsu",
);

function sharedLength(a: string[], b: string[]): number {
  const differs = a.findIndex((word, index) => word !== b[index]);
  return differs === -1 ? a.length : differs;
}

function diffMiddle(before: string[], after: string[]): DiffPart[] {
  const edits =
    before.length + after.length <= MAX_WORDS && diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!edits) {
    return [
      { kind: "removed", text: before.join("") },
      { kind: "added", text: after.join("") },
    ];
  }
  return edits.map(({ added, removed, value }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value.join(""),
  }));
}

/** Joins edits that only a space parts, so that a rewritten phrase reads as one removal and one addition. */
function joinPhrases(parts: DiffPart[]): DiffPart[] {
  const joined: DiffPart[] = [];
  let removed = "";
  let added = "";
  const close = (): void => {
    joined.push({ kind: "removed", text: removed }, { kind: "added", text: added });
    removed = added = "";
  };
  for (const [index, part] of parts.entries()) {
    const between = part.text === " " && removed !== "" && added !== "" && index < parts.length - 1;
    if (part.kind === "same" && !between) {
      close();
      joined.push(part);
      continue;
    }
    if (part.kind !== "added") removed += part.text;
    if (part.kind !== "removed") added += part.text;
  }
  close();
  return joined;
}

/** Sets aside what both texts start and end with, a block at a time, so that an edit deep in a long text shows. */
function diffLong(before: string, after: string): DiffPart[] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head + BLOCK <= most && after.startsWith(before.slice(head, head + BLOCK), head)) head += BLOCK;
  let tail = 0;
  const blockAt = (text: string): string => text.slice(text.length - tail - BLOCK, text.length - tail);
  while (head + tail + BLOCK <= most && blockAt(before) === blockAt(after)) tail += BLOCK;
  if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
  if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  const middle: DiffPart[] =
    removed.length + added.length > MAX_LENGTH
      ? [
          { kind: "removed", text: removed },
          { kind: "added", text: added },
        ]
      : diffWords(removed, added);
  head += middle[0]?.kind === "same" ? (middle.shift()?.text.length ?? 0) : 0;
  tail += middle.at(-1)?.kind === "same" ? (middle.pop()?.text.length ?? 0) : 0;
  const parts: DiffPart[] = [
    { kind: "same", text: before.slice(0, head) },
    ...middle,
    { kind: "same", text: before.slice(before.length - tail) },
  ];
  return parts.filter((part) => part.text !== "");
}

/** Every character of both texts, in order. Spacing and case count as changes. */
export function diffWords(beforeText: string, afterText: string): DiffPart[] {
  if (beforeText.length + afterText.length > MAX_LENGTH) return diffLong(beforeText, afterText);
  const before: string[] = beforeText.match(WORD) ?? [];
  const after: string[] = afterText.match(WORD) ?? [];
  const head = sharedLength(before, after);
  const tail = sharedLength(before.slice(head).reverse(), after.slice(head).reverse());
  const parts: DiffPart[] = [
    { kind: "same", text: before.slice(0, head).join("") },
    ...joinPhrases(
      diffMiddle(before.slice(head, before.length - tail), after.slice(head, after.length - tail)),
    ),
    { kind: "same", text: before.slice(before.length - tail).join("") },
  ];
  return parts.filter((part) => part.text !== "");
}
