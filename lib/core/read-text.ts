import { createReadStream } from "node:fs";
import { describeBytes } from "@/lib/core/limits";
import { isProblem } from "@/lib/core/problem";
import { decodeText } from "./decode-text";
import { shownPath } from "./paths";
import { invalidRequest } from "./problem";

export const STANDARD_INPUT = "-";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

export function fileFault(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_FAULTS[code] ?? message;
}

/** A file's text, or that of standard input. It stops reading as soon as it is past the limit. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  const what = file === STANDARD_INPUT ? "Standard input" : shownPath(file);
  const parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      size += part.length;
      if (size > maxBytes)
        throw invalidRequest(`${what} is larger than the limit of ${describeBytes(maxBytes)}.`);
      parts.push(part);
    }
  } catch (error) {
    throw isProblem(error) ? error : invalidRequest(`${what} could not be read: ${fileFault(error)}.`);
  }
  return decodeText(Buffer.concat(parts), what);
}
