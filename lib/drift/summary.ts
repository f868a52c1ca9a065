import { worstFirst } from "@/lib/core/ranking";
import type { Change, ChangeSeverity, Finding } from "@/lib/core/shapes";
import { numeral, plural } from "@/lib/core/wording";

const KINDS: Partial<Record<ChangeSeverity, string>> = {
  security: "security change",
  breaking: "breaking change",
};

/** Remote text gets into a summary only when it is short and plain. */
const PLAIN_SUBJECT = /^[\w ./:#"-]{1,64}$/;
const PLAIN_SENTENCE = /^(?:[\w ,.:'/-]|"[\w.[\]-]{1,40}"){1,120}$/;

/** Subjects that stand for a whole document, and so are not set as names. */
const WHOLE_DOCUMENTS = new Map([
  ["the card", "the card"],
  ["DID document", "the DID document"],
]);

/** "3 changes, 1 of them a security change: `read_note` now asks for credentials", with no full stop. */
export function describeChanges(changes: readonly Change[]): string {
  const [gravest] = worstFirst(changes);
  return gravest ? `${countChanges(changes)}: ${describeChange(gravest)}` : "a change of fingerprint";
}

/** "3 changes, 1 of them a security change". Cosmetic changes count only where there are no others. */
export function countChanges(changes: readonly Change[]): string {
  const meaningful = changes.filter(({ severity }) => severity !== "cosmetic");
  const severity = worstFirst(meaningful)[0]?.severity;
  if (!severity) return plural(changes.length, "cosmetic change");
  const kind = KINDS[severity];
  const grave = meaningful.filter((change) => change.severity === severity).length;
  if (!kind || grave === meaningful.length) return plural(meaningful.length, kind ?? "change");
  return `${plural(meaningful.length, "change")}, ${numeral(grave)} of them ${grave === 1 ? `a ${kind}` : `${kind}s`}`;
}

/** "`read_note` tells the model to keep something from the user". */
export function describeFinding({ subject, why }: Pick<Finding, "subject" | "why">): string {
  return about(subject, firstClause(why));
}

/** How a headline opens when something needs review. */
export function adviceFor(hasHighRisk: boolean): string {
  return hasHighRisk ? "Keep your agent away until you have reviewed this" : "Review this before you connect";
}

/** The gravest new risk that a summary names, which is its first, or else its new side effect. */
function consequenceOf({ summary, pointer }: Change): string | undefined {
  // A summary also repeats member names and quoted values, which could imitate these words.
  if (/New (?:risk finding|side effect)/.test(pointer)) return undefined;
  const unquoted = summary.replace(/"(?:\\.|[^"\\])*"/g, (quoted) =>
    quoted.includes("New ") ? '"…"' : quoted,
  );
  return (/New risk finding \([\w-]+\): (.*)/.exec(unquoted) ?? /New side effect: (.*)/.exec(unquoted))?.[1];
}

function describeChange(change: Change): string {
  const { subject, pointer, summary, before, after } = change;
  const consequence = consequenceOf(change);
  if (consequence) return about(subject, firstClause(consequence).replace(/^it (?:now )?/i, "It now "));
  const clause = firstClause(summary)
    .replace(/^New (\w+ that)/, "It is a new $1")
    .replace(/^(?:The \w+|A service) (was|is new)/, "It $1")
    .replace(/^A (?:key|service)'s/, "Its")
    .replace(/^(An endpoint changed|How callers log in changed): .*/, "$1");
  if (PLAIN_SENTENCE.test(clause) && pointer !== "/description") return about(subject, clause);
  if (pointer === "/description") return about(subject, "It has a new description");
  const verb =
    pointer !== "" || (before !== null && after !== null) ? "changed" : after === null ? "removed" : "added";
  return about(subject, `It was ${verb}`);
}

function firstClause(text: string): string {
  return text.replace(/(?:\.(?: |$)|, which |: \w+Hint ).*/s, "");
}

/** A remote party's name in backticks, or null unless it is plain. A DID's key or service goes by its fragment. */
export function quoteName(subject: string): string | null {
  const name = subject.replace(/^did:[^#]*(?=#)/, "");
  return PLAIN_SUBJECT.test(name) ? `\`${name}\`` : null;
}

/** Replaces "It" with the subject, or else puts the subject before the clause. */
function about(subject: string, clause: string): string {
  const name = WHOLE_DOCUMENTS.get(subject) ?? quoteName(subject) ?? "one definition";
  if (clause.startsWith("It ")) return name + clause.slice(2);
  return `in ${name}, ${clause.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase())}`;
}
