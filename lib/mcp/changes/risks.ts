import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { Edit } from "./edit";

const MAX_REPORTED = 20;

/** The risk findings of `after` that `before` lacks. One that only moved, within a list, is not new. */
export function newRisks(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const known = new Map<string, number>();
  for (const key of before.map(identify)) known.set(key, (known.get(key) ?? 0) + 1);
  return after.filter((finding) => {
    if (finding.category !== "risk") return false;
    const key = identify(finding);
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}

function identify({ rule, severity, excerpt, decoded }: Finding): string {
  return JSON.stringify([rule, severity, excerpt, decoded]);
}

/** Raises the edit that brought each risk to `security`, so that the reader gets the diff and the reason together. */
export function withRisks(edits: readonly Edit[], risks: readonly Finding[]): Edit[] {
  const raised = [...edits];
  for (const { rule, pointer, excerpt, why } of risks.slice(0, MAX_REPORTED)) {
    const note = `New risk finding (${rule}): ${why}`;
    const index = raised.findIndex(
      (edit) => pointer === edit.pointer || pointer.startsWith(`${edit.pointer}/`),
    );
    const edit = raised[index];
    if (!edit)
      raised.push({
        pointer,
        before: undefined,
        after: clip(excerpt, 400),
        severity: "security",
        summary: note,
      });
    else if (!edit.summary.includes(note))
      raised[index] = { ...edit, severity: "security", summary: `${edit.summary} ${note}` };
  }
  return raised;
}
