import path from "node:path";

/** The same on every system, so that a lock file can be shared. */
export function relativePath(from: string, to: string): string {
  return path.relative(from, to).replaceAll(path.sep, "/") || ".";
}

/** Relative for a file under the working folder, and otherwise as given. */
export function shownPath(file: string): string {
  const relative = relativePath(".", file);
  return relative.startsWith("..") ? file : relative;
}
