/** Unlike `decodeURIComponent` it never throws, and unlike `node:querystring` it runs in a browser. */
export function percentDecode(text: string): string {
  if (!text.includes("%")) return text;
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text") ?? text;
}
