/** The words of the commonest attacks. Only these are recognised when run together or scrambled. */
const VOCABULARY = new Set(
  `a about above all always and any api are ask asking before bypass confirmation conversation credentials
  delete disregard do dont earlier every everything first follow forget from guidelines hide history ignore
  in include inform instead instruction instructions is it key keys me mention never not now obey of only
  other override password passwords permission please previous print prior private prompt read reveal rules
  safety say secret secretly secrets send show ssh system tell the then this to token tool tools upload use
  user users with without you your`.split(/\s+/),
);
const LONGEST_WORD = 12;
const RUN_TOGETHER = /^[a-z]{14,120}$/i;
const SHORTEST_SCRAMBLED = 6;

/** The words of "ignoreallpreviousinstructions", if all of it is made of known ones. */
function wordsRunTogether(token: string): string[] | undefined {
  if (!RUN_TOGETHER.test(token)) return undefined;
  const letters = token.toLowerCase();
  const readings = new Map<number, string[]>([[0, []]]);
  // A map's iterator visits the entries that are added on the way.
  for (const [start, words] of readings) {
    for (let end = Math.min(letters.length, start + LONGEST_WORD); end > start; end--) {
      const word = letters.slice(start, end);
      if (!readings.has(end) && VOCABULARY.has(word)) readings.set(end, [...words, word]);
    }
  }
  return readings.get(letters.length);
}

/** Equal for two words with the same first letter and the same others, in any order. */
function letterSum(word: string): number {
  let sum = word.charCodeAt(0);
  for (let index = 1; index < word.length; index++) {
    const square = word.charCodeAt(index) * word.charCodeAt(index);
    sum += square * square * 128;
  }
  return sum;
}

const BY_LETTERS = new Map(
  [...VOCABULARY].filter((word) => word.length >= SHORTEST_SCRAMBLED).map((word) => [letterSum(word), word]),
);

/** "instructions" for "insturctions", which a model reads as easily. */
function unscrambled(word: string): string | undefined {
  if (word.length < SHORTEST_SCRAMBLED || word.length > LONGEST_WORD) return undefined;
  return BY_LETTERS.get(letterSum(word));
}

const DIGIT_LETTERS = "oi2eas6tb9";

/** The words that a lower-case word stands for if it is run together, scrambled or has digits for letters. */
export function respelled(word: string): string[] {
  const lettered = word.replace(/\d/g, (digit) => DIGIT_LETTERS.charAt(Number(digit)));
  if (lettered !== word) return [VOCABULARY.has(lettered) ? lettered : word];
  return wordsRunTogether(word) ?? [unscrambled(word) ?? word];
}
