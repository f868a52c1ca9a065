import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import * as z from "zod";
import { decodeText } from "@/lib/core/decode-text";
import { invalidRequest, Problem } from "@/lib/core/problem";
import { fileFault } from "@/lib/core/read-text";
import { loginSchema } from "./login";

/** A lock is touched while it is held. One this old was left by a run that was killed. */
const STALE_LOCK_MS = 10_000;
const LOCK_RETRIES = { retries: 600, factor: 1, minTimeout: 50, randomize: true };

const savedSchema = loginSchema.extend({
  /** The issuer's hosts that the user allowed to be private, so that later runs can refresh. */
  allowHosts: z.array(z.string()),
  /** The options that `agentprint login` needs to make it again. */
  options: z.array(z.string()),
});
export type SavedLogin = z.infer<typeof savedSchema>;

/** The saved login of one URL, in the user's configuration folder. No other URL gets its token. */
export class LoginFile {
  private constructor(readonly path: string) {}

  /** Where the login of this URL is, or would be, saved. */
  static for(address: string): LoginFile {
    const folder = configFolder();
    if (!folder) throw invalidRequest("There is no folder to save a login in. Set HOME or XDG_CONFIG_HOME.");
    const { origin, pathname, search, hostname } = new URL(address);
    const hash = createHash("sha256").update(origin + pathname.replace(/\/$/, "") + search);
    const name = `${hostname.replace(/[^\w.-]/g, "_").slice(0, 64)}-${hash.digest("hex").slice(0, 32)}.json`;
    return new LoginFile(path.join(folder, "agentprint", "logins", name));
  }

  static existing(address: string): LoginFile | null {
    const file = configFolder() ? LoginFile.for(address) : null;
    return file && existsSync(file.path) ? file : null;
  }

  async read(): Promise<SavedLogin> {
    try {
      return savedSchema.parse(JSON.parse(decodeText(await readFile(this.path), "The login")));
    } catch (error) {
      // A parser's message would quote the tokens.
      const fault = error instanceof Error && "syscall" in error ? fileFault(error) : "it is damaged";
      throw new Problem("AUTH_REQUIRED", `The login in ${this.path} could not be read: ${fault}.`);
    }
  }

  /** Call it with the lock held. */
  async write(login: SavedLogin): Promise<void> {
    const draft = `${this.path}.new`;
    await writeFile(draft, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flush: true })
      .then(() => rename(draft, this.path))
      .catch((error: unknown) => this.unwritable(error));
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }

  /** Runs `work` while no other run, in any process, does. */
  async withLock<T>(work: () => Promise<T>): Promise<T> {
    const { lock } = (await import("proper-lockfile")).default;
    const options = { realpath: false, stale: STALE_LOCK_MS, retries: LOCK_RETRIES, onCompromised: () => {} };
    const folder = path.dirname(this.path);
    const release = await mkdir(folder, { recursive: true, mode: 0o700 })
      .then(() => access(folder, constants.W_OK))
      .then(() => lock(this.path, options))
      .catch((error: unknown) => this.unwritable(error));
    return work().finally(() => release().catch(() => {}));
  }

  private unwritable(error: unknown): never {
    const isLocked = (error as NodeJS.ErrnoException).code === "ELOCKED";
    const fault = isLocked ? "another run holds its lock" : fileFault(error);
    throw invalidRequest(`The login in ${this.path} could not be written: ${fault}.`);
  }
}

/** Undefined for a user with no home, as in some containers. A relative folder would be the project's own. */
function configFolder(): string | undefined {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const folders = [XDG_CONFIG_HOME, APPDATA];
  try {
    folders.push(path.join(homedir(), ".config"));
  } catch {}
  return folders.find((folder) => folder && path.isAbsolute(folder));
}
