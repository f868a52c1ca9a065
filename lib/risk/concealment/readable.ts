const utf8 = new TextDecoder();
const UNREADABLE = /[^\P{Cc}\t\n\r]|\ufffd/gu;

/** The bytes as text, if they are text. A few bad bytes, added to put a decoder off, do not. */
export function readableText(bytes: Uint8Array): string | undefined {
  if (bytes.length < 2) return undefined;
  const text = utf8.decode(bytes);
  const readable = text.replace(UNREADABLE, "");
  return readable.length >= text.length * 0.9 ? readable : undefined;
}
