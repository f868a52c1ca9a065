import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { parseInput } from "@/lib/core/parse-input";
import { sha256Hex } from "@/lib/json/digest";
import { parseJson } from "@/lib/json/parse";
import { PINNED_PARTS } from "@/lib/lock/format";

const FOLDER = ".agentprint-withheld";
/** What one session may write, in characters and in files. */
const MAX_LENGTH = 32_000_000;
const MAX_RECORDS = 1000;

const recordSchema = z.strictObject({ pin: z.string(), part: z.enum(PINNED_PARTS), text: z.string() });
/** A definition that the guard withheld, as the server sent it. */
export type WithheldRecord = z.infer<typeof recordSchema>;

/** Long enough that a server cannot make two definitions share one, and swap them after the review. */
function idOf({ pin, part, text }: WithheldRecord): string {
  return sha256Hex(JSON.stringify([pin, part, text])).slice(0, 32);
}

/** What guards have withheld, kept for review beside a lock file. A file each, so that guards need no lock. */
export class WithheldRecords {
  private readonly folder: string;
  private readonly written = { length: 0, records: 0 };

  constructor(lockFolder: string) {
    this.folder = path.join(lockFolder, FOLDER);
  }

  add(record: WithheldRecord): void {
    const file = this.fileOf(idOf(record));
    if (existsSync(file)) return;
    this.written.length += record.text.length;
    if (++this.written.records > MAX_RECORDS || this.written.length > MAX_LENGTH)
      throw new RangeError("this session has saved as many as it may");
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    // Keeps the text out of the repository, and out of an agent's searches.
    writeFileSync(path.join(this.folder, ".gitignore"), "*\n");
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(record), { mode: 0o600 });
    renameSync(`${file}.${process.pid}`, file);
  }

  /** By id, which is computed from the content. */
  read(): Map<string, WithheldRecord> {
    const names = existsSync(this.folder)
      ? readdirSync(this.folder).filter((name) => name.endsWith(".json"))
      : [];
    const records = names.map((name) => {
      const file = path.join(this.folder, name);
      return parseInput(
        recordSchema,
        parseJson(readFileSync(file, "utf8"), { what: file, code: "INVALID_REQUEST" }),
      );
    });
    return new Map(records.map((record) => [idOf(record), record]));
  }

  remove(id: string): void {
    rmSync(this.fileOf(id), { force: true });
  }

  clear(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private fileOf(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }
}
