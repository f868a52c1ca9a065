import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { asObject, type Json, type JsonObject } from "@/lib/json/value";
import type { GitSource } from "./manifest";
import { fromRecording } from "./recording";

export function git(gitDir: string, ...args: string[]): string {
  return execFileSync("git", ["--git-dir", gitDir, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: "pipe",
    // A repository that has gone would otherwise ask for a password.
    env: { ...process.env, GIT_TERMINAL_PROMPT: "0" },
  });
}

/** Fetches the source's commit into a bare repository, unless it is there. Files follow as they are read. */
export function fetchCommit(gitDir: string, { repository, commit }: GitSource): void {
  mkdirSync(gitDir, { recursive: true });
  git(gitDir, "init", "--bare");
  const ref = `refs/corpus/${commit}`;
  if (git(gitDir, "for-each-ref", ref)) return;
  git(
    gitDir,
    "fetch",
    "--depth=1",
    "--filter=blob:none",
    `https://github.com/${repository}`,
    `${commit}:${ref}`,
  );
}

export function readFromGit(gitDir: string, { commit, path, members = [] }: GitSource): JsonObject {
  const read = (file: string): Json =>
    JSON.parse(git(gitDir, "cat-file", "blob", `${commit}:${file}`).trim());
  if (path.endsWith("/")) {
    const files = git(gitDir, "ls-tree", "-z", "--name-only", commit, path).split("\0").filter(Boolean);
    return fromRecording(files.map(read));
  }
  return fromRecording(members.reduce<Json | undefined>((value, key) => asObject(value)?.[key], read(path)));
}
