import { existsSync } from "node:fs";
import { realpath, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import type { Source } from "@/lib/check/targets/target";
import { MIB } from "@/lib/core/limits";
import { relativePath, shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault, readText } from "@/lib/core/read-text";
import { formatLock, type Lock, type Pin, type PinnedEntry, parseLock } from "./format";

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

  /** Empty when there is no file yet. */
  async read(): Promise<Lock> {
    const text = await this.text();
    const lock = text.trim() === "" ? { pins: [], disabled: [] } : await parseLock(text, this.name);
    return withPaths(lock, (stored) => path.resolve(this.folder, stored.replace(/^~(?=\/|$)/, homedir)));
  }

  async readSome(): Promise<Lock> {
    const lock = await this.read();
    if (lock.pins.length > 0) return lock;
    const fault = existsSync(this.file) ? "holds no pins" : "does not exist";
    throw invalidRequest(`${this.name} ${fault}. Make one with: agentprint pin <target>`);
  }

  /** Applies a change to the file as it is now, which another run may have added to meanwhile. */
  async update(change: (lock: Lock) => Partial<Lock>): Promise<void> {
    const current = await this.read();
    const text = formatLock(
      withPaths({ ...current, ...change(current) }, (file, isConfig) => this.storedPath(file, isConfig)),
    );
    // A lock file that would not open again is never written.
    await parseLock(text, `The new ${this.name}`);
    if (text !== (await this.text()).replaceAll("\r\n", "\n")) await this.replace(text);
  }

  /** A path as the file spells it. A user's own configuration is written from `~`, which holds on any machine. */
  storedPath(file: string, isConfig: boolean): string {
    const relative = relativePath(this.folder, file);
    const inHome = relativePath(homedir(), file);
    const isOwn = isConfig && relative.startsWith("../") && /^(\.\w|Library\/|AppData\/)/.test(inHome);
    return isOwn ? `~/${inHome}` : relative.replace(/^~/, "./~");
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

function withPaths({ pins, disabled }: Lock, convert: (file: string, isConfig: boolean) => string): Lock {
  const entryWithPath = (entry: PinnedEntry): PinnedEntry => ({ ...entry, file: convert(entry.file, true) });
  const pinWithPaths = (pin: Pin): Pin => {
    let source: Source = pin.source;
    if ("file" in source) source = { file: convert(source.file, false) };
    if ("command" in source) source = { ...source, cwd: convert(source.cwd, false) };
    return { ...pin, source, config: pin.config && entryWithPath(pin.config) };
  };
  return { pins: pins.map(pinWithPaths), disabled: disabled.map(entryWithPath) };
}
