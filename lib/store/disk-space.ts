import { statfsSync } from "node:fs";
import { MIB } from "@/lib/core/limits";

/** PostgreSQL's SQLSTATE for a full disk. */
const DISK_FULL = "53100";
const REFUSAL_REMEMBERED_MS = 10_000;

/** Kept free for the write-ahead log, which grows 16 MiB at a time and stops the database if it cannot. */
export const RESERVED_BYTES: number = 24 * MIB;

/** What the database may still fill in this folder. Negative when the disk counts as full. */
export function spareBytes(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems report no size at all.
  return blocks === 0 ? Infinity : bavail * bsize - RESERVED_BYTES;
}

export function diskFullError(detail: string): Error {
  return Object.assign(new Error(`No space left on device: ${detail}`), { code: DISK_FULL });
}

/** Goes by the message as well as the code, which Prisma replaces with its own. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, message } = error as NodeJS.ErrnoException;
  return code === DISK_FULL || /No space left on device|Disk quota exceeded|`53100`/i.test(message);
}

/** A database with a full disk, or at its quota, still answers a ping. So a refused write is remembered a while. */
export class RefusedWrites {
  private last: { at: number; message: string } | undefined;

  note({ code, message }: { code?: string; message: string }): void {
    if (code === DISK_FULL) this.last = { at: Date.now(), message };
  }

  assertNoneRecently(): void {
    if (this.last && Date.now() - this.last.at < REFUSAL_REMEMBERED_MS)
      throw diskFullError(this.last.message);
  }
}
