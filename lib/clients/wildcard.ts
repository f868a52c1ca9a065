/** Whether text fits a pattern in which `*` stands for any text and nothing else is special. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  let from = text.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = from < 0 ? -1 : text.indexOf(part, from);
    from = found < 0 ? -1 : found + part.length;
  }
  return from >= 0 && text.slice(from).endsWith(last);
}
