import { matchesOf } from "./span";

export type WordSet = ReadonlySet<string>;

export function wordSet(list: string): WordSet {
  return new Set(list.trim().split(/\s+/));
}

export interface Words {
  /** Lower-case words and clause punctuation. */
  words: string[];
  /** Where each starts in the text. */
  offsets: number[];
}

/** Written as ranges, which compile several times faster than `\p{L}`. */
const LETTER = String.raw`A-Za-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff`;
const EAST_ASIAN = String.raw`\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3`;
const TOKEN = new RegExp(
  String.raw`[${LETTER}](?:[${LETTER}_'’-]{0,300}[${LETTER}])?|[${EAST_ASIAN}]|[,;:()[\]/&—–|、]|(?<= )-(?= )`,
  "g",
);

/**
 * `delete_file`, "read-only" and "don't" are one word each. Chinese, Japanese and Korean are split into
 * characters, as spaces do not mark their words.
 */
export function splitWords(text: string): Words {
  const matches = matchesOf(TOKEN, text);
  return {
    words: matches.map((match) => match[0].toLowerCase().replace("’", "'")),
    offsets: matches.map((match) => match.index),
  };
}

/** The same words as `splitWords`, as they are spelled and without offsets, which is quicker. */
export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Splits camelCase, snake_case, kebab-case and dotted identifiers into lower-case words. */
export function identifierWords(identifier: string): string[] {
  const spaced = identifier.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, "$1$2 ");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
