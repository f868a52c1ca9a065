import { closeSync, fsyncSync, openSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

type Options = Parameters<NodeFS["init"]>[1];

/** The parts of Emscripten's NODEFS that are used here. A directory's stream has no `nfd`. */
interface EmscriptenNodeFs {
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own file system takes `fsync` and does nothing. This one passes it on, from crash recovery onwards. */
export class DurableFs extends NodeFS {
  override init(pglite: PGlite, options: Options): ReturnType<NodeFS["init"]> {
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), passOnFsync] });
  }
}

function passOnFsync(module: unknown): void {
  const { NODEFS } = module as { NODEFS: EmscriptenNodeFs };
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    NODEFS.tryFSOperation(() => (nfd === undefined ? syncPath(NODEFS.realPath(node)) : fsyncSync(nfd)));
    return 0;
  };
}

/** Flushes a file, or a directory's list of files. Windows cannot open a directory, and journals those itself. */
export function syncPath(file: string): void {
  const isDirectory = statSync(file).isDirectory();
  if (isDirectory && process.platform === "win32") return;
  const descriptor = openSync(file, isDirectory ? "r" : "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    syncPath(path.join(folder, name));
  syncPath(folder);
}
