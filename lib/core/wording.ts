/** A whole number with its thousands marked. `toLocaleString` would load locale data at each start. */
export function numeral(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${numeral(count)} ${count === 1 ? noun : nouns}`;
}

/** Shortens remote text for a message, never through the middle of a surrogate pair. */
export function clip(text: string, length = 160): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** "a, b and c", of the phrases that apply. */
export function joinPhrases(phrases: readonly (string | false)[]): string {
  const all = phrases.filter((phrase) => phrase !== false);
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} and ${all.at(-1)}` : all.join("");
}

/** "a, b and 7 more", for a list that a remote party can make as long as it likes. */
export function listSome<T>(items: readonly T[], most: number, show: (item: T) => string): string {
  const shown = items.slice(0, most).map(show).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
