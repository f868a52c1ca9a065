export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : nouns}`;
}

/** Shortens remote text for a message, never through the middle of a surrogate pair. */
export function clip(text: string, length = 160): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Made on first use, since loading its locale data would slow every command's start. */
let conjunction: Intl.ListFormat | undefined;

/** "a, b and c", of the phrases that apply. */
export function joinPhrases(phrases: readonly (string | false)[]): string {
  conjunction ??= new Intl.ListFormat("en-GB");
  return conjunction.format(phrases.filter((phrase) => phrase !== false));
}

/** "a, b and 7 more", for a list that a remote party can make as long as it likes. */
export function listSome<T>(items: readonly T[], most: number, show: (item: T) => string): string {
  const shown = items.slice(0, most).map(show).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
