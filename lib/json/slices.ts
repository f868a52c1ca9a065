import { setImmediate } from "node:timers/promises";
import { fromJsonBytes } from "./bytes";

const SLICE_BYTES = 256 * 1024;
const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** An array or object whose end has not been reached. */
interface Container {
  start: number;
  /** Its items, or its members as entries, before `unparsed`. Absent while it is small. */
  parts?: unknown[];
  unparsed: number;
  /** Where its last item or member starts. */
  last: number;
}

/**
 * Parses what `jsonBytes` wrote, letting other work run between slices. Megabytes of very small values would
 * hold up `JSON.parse`, and every other request with it, for seconds. Not for text from anyone else.
 */
export async function parseInSlices<T>(bytes: Uint8Array, sliceBytes = SLICE_BYTES): Promise<T> {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const isArray = ({ start }: Container): boolean => text[start] === OPEN_ARRAY;
  function parseUpTo(end: number, container: Container): unknown[] {
    const run = text.toString("utf8", container.unparsed, Math.max(end, container.unparsed));
    const parts = container.parts ?? [];
    for (const part of isArray(container) ? JSON.parse(`[${run}]`) : Object.entries(JSON.parse(`{${run}}`)))
      parts.push(part);
    Object.assign(container, { parts, unparsed: end + 1 });
    return parts;
  }

  const open: Container[] = [];
  for (let at = text.length > sliceBytes ? 0 : text.length; at < text.length; at++) {
    const mark = text[at];
    if (mark === QUOTE) {
      for (at++; at < text.length && text[at] !== QUOTE; at++) if (text[at] === BACKSLASH) at++;
    } else if (mark === OPEN_ARRAY || mark === OPEN_OBJECT) {
      open.push({ start: at, unparsed: at + 1, last: at + 1 });
    } else if (mark === COMMA) {
      const container = open.at(-1) as Container;
      container.last = at + 1;
      if (at - container.unparsed < sliceBytes) continue;
      parseUpTo(at, container);
      await setImmediate();
    } else if (mark === CLOSE_ARRAY || mark === CLOSE_OBJECT) {
      const container = open.pop() as Container;
      if (at - container.start < sliceBytes) continue;
      const parts = parseUpTo(at, container);
      const value = isArray(container) ? parts : Object.fromEntries(parts as [string, unknown][]);
      const parent = open.at(-1);
      if (!parent) return value as T;
      const name = text.toString("utf8", parent.last, container.start - 1);
      parseUpTo(parent.last - 1, parent).push(isArray(parent) ? value : [JSON.parse(name), value]);
      parent.unparsed = at + 2;
      await setImmediate();
    }
  }
  return fromJsonBytes(bytes);
}
