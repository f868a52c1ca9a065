import type { Readable } from "node:stream";
import { describeBytes, MIB } from "@/lib/core/limits";

export const MAX_MESSAGE_BYTES = 256 * MIB;
const NEWLINE = 0x0a;

/** Calls `onLine` for each line, in time that is linear in its length. Resolves when the stream ends. */
export function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let pieces: Buffer[] = [];
  let size = 0;
  const finishLine = (last: Buffer): void => {
    const line = (pieces.length > 0 ? Buffer.concat([...pieces, last]) : last).toString();
    [pieces, size] = [[], 0];
    if (/\S/.test(line)) onLine(line);
  };
  return new Promise((resolve, reject) => {
    stream.on("data", (chunk: Buffer) => {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
        finishLine(chunk.subarray(start, end));
        start = end + 1;
      }
      if (start < chunk.length) pieces.push(chunk.subarray(start));
      size += chunk.length - start;
      if (size > MAX_MESSAGE_BYTES)
        stream.destroy(new RangeError(`A message is larger than ${describeBytes(MAX_MESSAGE_BYTES)}.`));
    });
    stream.on("error", reject).on("end", () => {
      finishLine(Buffer.alloc(0));
      resolve();
    });
  });
}
