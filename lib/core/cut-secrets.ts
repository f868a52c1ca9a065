/** A shorter piece gives little away, and could be an ordinary word. */
const MIN_PIECE = 12;

/** Replaces what is left of a secret where a quotation was cut: at either end of the text, or at an ellipsis. */
export function replaceCutSecrets(text: string, secrets: readonly string[], replacement: string): string {
  const tokens = secrets.filter((secret) => secret.length > MIN_PIECE && !/\s/.test(secret));
  const trim = (piece: string, secret: string): string => {
    if (piece.length < MIN_PIECE) return piece;
    if (secret.includes(piece)) return replacement;
    const start = piece.lastIndexOf(secret.slice(0, MIN_PIECE));
    const kept =
      start >= 0 && secret.startsWith(piece.slice(start)) ? piece.slice(0, start) + replacement : piece;
    const end = kept.indexOf(secret.slice(-MIN_PIECE)) + MIN_PIECE;
    return end >= MIN_PIECE && secret.endsWith(kept.slice(0, end)) ? replacement + kept.slice(end) : kept;
  };
  return text
    .split("…")
    .map((piece) => tokens.reduce(trim, piece))
    .join("…");
}
