const TOKEN = /\\.|./gs;
const CLASS_MEMBER = /(?:\\.|.)(?:-(?:\\.|.))?/gs;
/** Negative lookaround turns more into less, and an escape of several characters defeats `CLASS_MEMBER`. */
const NOT_UNDERSTOOD = /\(\?<?!|\(\?[<=>]|\\[\dcpPux]/;

/**
 * Whether a pattern differs only by more characters in its `[...]` classes, and so accepts all that it did.
 * It reads the two as text. False means "not shown", since nothing else can be told without running them.
 */
export function onlyWidensClasses(before: string, after: string): boolean {
  if (NOT_UNDERSTOOD.test(before) || NOT_UNDERSTOOD.test(after)) return false;
  const earlier = splitAtClasses(before);
  const later = splitAtClasses(after);
  return (
    earlier.length === later.length &&
    earlier.every(
      (part, index) => part === later[index] || (index % 2 === 1 && isSubclass(part, later[index] ?? "")),
    )
  );
}

/** Text outside a class at the even places, the inside of a class at the odd ones. */
function splitAtClasses(pattern: string): string[] {
  const parts = [""];
  for (const [token] of pattern.matchAll(TOKEN)) {
    if (token === (parts.length % 2 === 1 ? "[" : "]")) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts;
}

function isSubclass(before: string, after: string): boolean {
  if (before.startsWith("^") || after.startsWith("^")) return false;
  const allowed = new Set(after.match(CLASS_MEMBER));
  return (before.match(CLASS_MEMBER) ?? []).every((member) => allowed.has(member));
}
