/** The text inside a Markdown code fence that surrounds all of it. Line numbers stay as they were. */
export function unfence(text: string): string {
  const trimmed = text.trim();
  const opening = /^(`{3,}|~{3,})[\w-]*/.exec(trimmed);
  const fence = opening?.[1];
  return fence && trimmed.endsWith(fence) ? trimmed.slice(opening[0].length, -fence.length) : text;
}
