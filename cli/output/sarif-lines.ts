import { readFileSync, statSync } from "node:fs";
import { createScanner } from "jsonc-parser";
import { pointerSteps } from "@/lib/json/pointer";

/** A range of lines. */
interface Block {
  first: number;
  last: number;
}

/** A string in a file, and the object that it names: its value if it is a key, or else the one that holds it. */
interface Mention {
  line: number;
  block: Block;
}

/**
 * Gives each alert about a file a line of its own: the one that its place leads to or, if that is taken, the
 * next free one. Only a file with fewer lines than alerts has to share them.
 */
export function lineAllocator(file: string | undefined): (place: readonly string[]) => number {
  const isReadable = file !== undefined && statSync(file, { throwIfNoEntry: false })?.isFile();
  const text = isReadable ? readFileSync(file, "utf8").trimEnd() : "";
  const whole = { first: 1, last: isReadable ? text.split("\n").length : Number.POSITIVE_INFINITY };
  const mentions = mentionsIn(text, whole);
  const taken = new Set<number>();
  return ([name = "", subject = "", pointer = ""]) => {
    let found: Mention = { line: 1, block: whole };
    for (const word of [name, subject, ...pointerSteps(pointer)].filter(Boolean)) {
      const { first, last } = found.block;
      found = mentions.get(word)?.find(({ line }) => line >= first && line <= last) ?? found;
    }
    let { line } = found;
    if (taken.size < whole.last) while (taken.has(line)) line = line < whole.last ? line + 1 : 1;
    taken.add(line);
    return line;
  };
}

/** The scanner passes over what is not JSON, so it finds the words of TOML and YAML too. */
function mentionsIn(text: string, whole: Block): Map<string, Mention[]> {
  const mentions = new Map<string, Mention[]>();
  const open: Block[] = [];
  const scanner = createScanner(text, true);
  let key: Mention | undefined;
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const line = scanner.getTokenStartLine() + 1;
    const sign = text[scanner.getTokenOffset()];
    if (sign === ":") continue;
    if (sign === "{") {
      const block = { first: line, last: whole.last };
      open.push(block);
      if (key) key.block = block;
    }
    if (sign === "}") Object.assign(open.pop() ?? {}, { last: line });
    key = "{}[],".includes(sign ?? "") ? undefined : { line, block: open.at(-1) ?? whole };
    if (!key) continue;
    const known = mentions.get(scanner.getTokenValue()) ?? [];
    known.push(key);
    mentions.set(scanner.getTokenValue(), known);
  }
  return mentions;
}
