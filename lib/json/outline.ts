import type { JsonPath } from "./pointer";

// JSON's punctuation, read without building a value. This runs on the event loop over texts of 16 MiB,
// where a general tokenizer takes seconds. It does not validate: `JSON.parse` does.

interface Outliner {
  /** An object or array opens. `path` is where it stands, and is reused between calls. */
  open?(path: JsonPath): void;
  /** A member's name, which is the last step of `path`. */
  member?(name: string, path: JsonPath): void;
  /** A member's value or an item ends. Its text, with any white space, is from `start` up to `end`. */
  child?(path: JsonPath, start: number, end: number): void;
}

export function outline(text: string, { open, member, child }: Outliner): void {
  const path: (string | number)[] = [];
  const starts: number[] = [];
  let quote = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    const top = path.length - 1;
    if (mark === '"') {
      quote = at;
      at = closingQuote(text, at);
    } else if (mark === "{" || mark === "[") {
      open?.(path);
      path.push(0);
      starts.push(at + 1);
    } else if (mark === ":" && top >= 0 && quote >= (starts[top] ?? 0)) {
      const name = stringAt(text, quote);
      path[top] = name;
      starts[top] = at + 1;
      member?.(name, path);
    } else if (mark === "," && top >= 0) {
      child?.(path, starts[top] ?? 0, at);
      const step = path[top];
      if (typeof step === "number") path[top] = step + 1;
      starts[top] = at + 1;
    } else if (mark === "}" || mark === "]") {
      child?.(path, starts[top] ?? 0, at);
      path.pop();
      starts.pop();
    }
  }
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function stringAt(text: string, opening: number): string {
  const spelled = text.slice(opening + 1, closingQuote(text, opening));
  return spelled.includes("\\") ? JSON.parse(`"${spelled}"`) : spelled;
}
