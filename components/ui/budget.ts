import { indentedJson } from "@/lib/json/indented";

// A page is drawn on the event loop, so what a remote party sends must not decide how large it is. Each list
// shows the items that fit its share, and an `Omitted` for the rest. A weight is roughly bytes of HTML.

/** The most that one list may weigh. */
export const SHARES = {
  /** Findings, changes and the boxes of a map. */
  main: 250_000,
  list: 100_000,
  /** A list within a row, such as tags or parameters. */
  nested: 30_000,
};

/** The most of one text that is shown. */
export const MAX_TEXT_LENGTH = 20_000;

/** The markup around a text, or the least that an item takes. */
const ELEMENT_WEIGHT = 150;
/** Characters that are escaped, and those that are shown as labels. */
const ESCAPED = /[<>&"'\\]/g;
const LABELLED = /[^\P{Cc}\n\t]|[\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

export function weighText(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + 5 * count(ESCAPED) + 100 * count(LABELLED);
}

/** The weight of a value if all of its texts are shown. Counting stops once it fits no share. */
export function weigh(value: unknown): number {
  let weight = 0;
  const fits = (part: unknown): boolean => {
    weight += typeof part === "string" ? ELEMENT_WEIGHT + weighText(part.slice(0, MAX_TEXT_LENGTH)) : 30;
    if (weight > SHARES.main) return false;
    return typeof part !== "object" || part === null || Object.values(part).every(fits);
  };
  fits(value);
  return weight;
}

/** The first items that fit the share together. The very first always does: its own lists have shares too. */
export function fitting<Item>(
  items: readonly Item[],
  share: number,
  weightOf: (item: Item) => number = weigh,
): Item[] {
  let spent = 0;
  const end = items.findIndex((item, index) => {
    spent += Math.max(weightOf(item), ELEMENT_WEIGHT);
    return index > 0 && spent > share;
  });
  return items.slice(0, end === -1 ? undefined : end);
}

export function jsonText(value: unknown): string {
  return indentedJson(value, SHARES.main);
}
