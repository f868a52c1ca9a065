import { RUNNER_COMMAND } from "@/lib/json/printable";
import { revealInvisible } from "@/lib/risk/invisible";

/** Anyone's text as part of one line, which can steer neither a terminal nor a CI runner. */
export function inline(text: string): string {
  return revealInvisible(text)
    .replace(/\r?\n/g, "⏎ ")
    .replaceAll("\t", " ")
    .replace(RUNNER_COMMAND, "<U+0023>");
}

/** GitHub Actions takes a line that starts with `::` as a command, however far it is indented. */
export function guardLine(line: string): string {
  return line.replace(/^(\s*):(?=:)/, "$1<U+003A>");
}

/** "2026-10-20 14:05 UTC". */
export function describeTime(time: Date): string {
  return `${time.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
