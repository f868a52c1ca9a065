import { readdir, realpath } from "node:fs/promises";
import path from "node:path";
import { isFile } from "@/lib/check/targets/typed";
import { MIB } from "@/lib/core/limits";
import { shownPath } from "@/lib/core/paths";
import { isProblem } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { asObject, type JsonObject } from "@/lib/json/value";
import type { FileAccess } from "./client";
import { parseDocument } from "./document";
import { matchesWildcard } from "./wildcard";

/** Claude Code keeps its history in the same file as its servers. */
export const MAX_CONFIG_BYTES = 64 * MIB;

/** The clients' files on disk. One that cannot be read is noted in `faults`, and stops nothing. */
export class ClientFiles implements FileAccess {
  readonly faults = new Map<string, string>();
  private readonly documents = new Map<string, Promise<JsonObject>>();

  async find(pattern: string): Promise<string[]> {
    return (await expand(path.resolve(pattern))).filter(isFile);
  }

  read(given: string): Promise<JsonObject> {
    const file = path.resolve(given);
    const document =
      this.documents.get(file) ??
      this.attempt(file, (text) => asObject(parseDocument(text, shownPath(file)))).then((root) => root ?? {});
    this.documents.set(file, document);
    return document;
  }

  /** What `parse` makes of a file's text. Undefined for a file that is missing or at fault. */
  async attempt<T>(file: string, parse: (text: string) => T): Promise<T | undefined> {
    try {
      return isFile(file) ? parse(await readText(file, MAX_CONFIG_BYTES)) : undefined;
    } catch (error) {
      if (!isProblem(error)) throw error;
      this.faults.set(file, error.message);
      return undefined;
    }
  }
}

export function realFile(file: string): Promise<string> {
  return realpath(file).catch(() => path.resolve(file));
}

async function expand(pattern: string): Promise<string[]> {
  if (!pattern.includes("*")) return [pattern];
  const wanted = path.basename(pattern);
  const inFolder = async (folder: string): Promise<string[]> => {
    const names = wanted.includes("*") ? await readdir(folder).catch(() => []) : [wanted];
    return names
      .filter((name) => matchesWildcard(wanted, name))
      .sort()
      .map((name) => path.join(folder, name));
  };
  return (await Promise.all((await expand(path.dirname(pattern))).map(inFolder))).flat();
}
