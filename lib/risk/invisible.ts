export type TextPart = { text: string } | { text: string; label: string };

/** Characters that draw nothing, or that steer the display. Tabs and line ends are not among them. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

const asTags = (text: string): string =>
  String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));
/** What follows the black flag for England, Scotland and Wales, the only emoji spelled in tag characters. */
const FLAG_TAGS = ["gbeng", "gbsct", "gbwls"].map((region) => asTags(`${region}\x7f`));

const JOINING_SCRIPTS = "Arab Syrc Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Mong Tibt";
const JOINING = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, "\\p{sc=$1}")}]`;

/** The places where spelling or an emoji needs one such character. */
const NEEDED = new RegExp(
  [
    String.raw`\r(?=\n)`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]`,
    String.raw`(?<=[#*0-9])\ufe0f(?=\u20e3)`,
    String.raw`(?<=${JOINING})[\u200c\u200d](?![\u200c\u200d])`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e010f}](?!\p{Variation_Selector})`,
    String.raw`(?<=\p{sc=Mong})[\u180b-\u180f]`,
    String.raw`[\u0600-\u0605\u06dd]`,
  ].join("|"),
  "uy",
);

function isNeeded(text: string, index: number): boolean {
  NEEDED.lastIndex = index;
  return NEEDED.test(text);
}

function flagEnd(text: string, index: number): number | undefined {
  const tags = text.endsWith("🏴", index) && FLAG_TAGS.find((flag) => text.startsWith(flag, index));
  return tags ? index + tags.length : undefined;
}

/** Each character that a reader would not see and the text has no need of, with its offset. */
export function* invisibleCharacters(text: string): Generator<{ character: string; index: number }> {
  let plainUntil = 0;
  for (const { 0: character, index } of text.matchAll(UNSEEN)) {
    if (character === "\n" || character === "\t") continue;
    if (character === "\u{e0067}") plainUntil = flagEnd(text, index) ?? plainUntil;
    if (index >= plainUntil && !isNeeded(text, index)) yield { character, index };
  }
}

function labelOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The text in order: plain stretches, and each invisible character by itself with a label such as "U+200B". */
export function splitInvisible(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let done = 0;
  for (const { character, index } of invisibleCharacters(text)) {
    if (index > done) parts.push({ text: text.slice(done, index) });
    parts.push({ text: character, label: labelOf(character) });
    done = index + character.length;
  }
  if (done < text.length) parts.push({ text: text.slice(done) });
  return parts;
}

/** The text with each invisible character written out, as in "a<U+200B>b". Fit to print on a terminal. */
export function revealInvisible(text: string): string {
  return splitInvisible(text)
    .map((part) => ("label" in part ? `<${part.label}>` : part.text))
    .join("");
}
