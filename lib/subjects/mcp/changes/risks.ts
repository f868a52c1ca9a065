import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { describeRisk } from "@/lib/drift/risks";
import type { Edit } from "./edit";

const MAX_REPORTED = 20;

/** Raises the edit that brought each risk to `security`, so that the reader gets the diff and the reason together. */
export function withRisks(edits: readonly Edit[], risks: readonly Finding[]): Edit[] {
  const raised = [...edits];
  for (const risk of risks.slice(0, MAX_REPORTED)) {
    const { pointer, excerpt } = risk;
    const note = describeRisk(risk);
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
