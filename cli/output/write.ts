import { asProblem } from "@/lib/core/problem";
import { printableJson } from "@/lib/json/printable";
import { guardLine, inline } from "./text";

/** Resolves once the text has left the process, so that exiting cuts nothing short in a pipe. */
export function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve) => stream.write(text, () => resolve()));
}

export function printLine(text: string): Promise<void> {
  return write(process.stdout, `${guardLine(inline(text))}\n`);
}

export function printError(message: string): Promise<void> {
  return write(process.stderr, `agentprint: ${message.split(/\r?\n/).map(inline).join("\n  | ")}\n`);
}

export async function printProblem(error: unknown, asJson: boolean): Promise<void> {
  if (asJson) await write(process.stdout, printableJson(asProblem(error).details()));
  await printError(error instanceof Error ? error.message : String(error));
}
