import { existsSync } from "node:fs";
import { realpath, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Source } from "@/lib/check/targets/target";
import { MIB } from "@/lib/core/limits";
import { relativePath, shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault, readText } from "@/lib/core/read-text";
import { formatLock, type Pin, parseLock } from "./format";

const MAX_LOCK_BYTES = 256 * MIB;

/** A lock file on disk. Its paths are relative to its own folder there, and absolute here. */
export class LockFile {
  readonly folder: string;
  readonly name: string;
  private readonly file: string;

  constructor(given: string) {
    this.file = path.resolve(given);
    this.folder = path.dirname(this.file);
    this.name = shownPath(this.file);
  }

  /** None when there is no file yet. */
  async read(): Promise<Pin[]> {
    const text = await this.text();
    const pins = text.trim() === "" ? [] : await parseLock(text, this.name);
    return pins.map((pin) => withPaths(pin, (place) => path.resolve(this.folder, place)));
  }

  async readSome(): Promise<Pin[]> {
    const pins = await this.read();
    if (pins.length > 0) return pins;
    const fault = existsSync(this.file) ? "holds no pins" : "does not exist";
    throw invalidRequest(`${this.name} ${fault}. Make one with: agentprint pin <target>`);
  }

  /** Applies a change to the pins as they are now, which another run may have added to meanwhile. */
  async update(change: (pins: Pin[]) => Pin[]): Promise<void> {
    const pins = change(await this.read()).map((pin) =>
      withPaths(pin, (place) => relativePath(this.folder, place)),
    );
    const text = formatLock(pins);
    // A lock file that would not open again is never written.
    await parseLock(text, `The new ${this.name}`);
    if (text !== (await this.text()).replaceAll("\r\n", "\n")) await this.replace(text);
  }

  private async text(): Promise<string> {
    return existsSync(this.file) ? readText(this.file, MAX_LOCK_BYTES) : "";
  }

  private async replace(text: string): Promise<void> {
    const destination = await realpath(this.file).catch(() => this.file);
    const draft = `${destination}.${process.pid}.tmp`;
    try {
      await writeFile(draft, text, { flush: true });
      await rename(draft, destination);
    } catch (error) {
      await rm(draft, { force: true });
      throw invalidRequest(`${this.name} could not be written: ${fileFault(error)}.`);
    }
  }
}

function withPaths(pin: Pin, convert: (place: string) => string): Pin {
  const { source } = pin;
  let converted: Source = source;
  if ("file" in source) converted = { file: convert(source.file) };
  if ("command" in source) converted = { ...source, cwd: convert(source.cwd) };
  return { ...pin, source: converted };
}
