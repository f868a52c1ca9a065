import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchCommit, readFromGit } from "./git";
import { mayBeHeldOut, readManifest } from "./manifest";

test("the manifest holds out enough servers, by vendor and by the hash rule", () => {
  const entries = readManifest();
  const heldOut = entries.filter(({ split }) => split === "held-out");
  const vendors = new Set(heldOut.map(({ vendor }) => vendor));
  expect(heldOut.length).toBeGreaterThanOrEqual(150);
  expect([...vendors].filter((vendor) => !mayBeHeldOut(vendor))).toEqual([]);
  expect(entries.filter(({ split, vendor }) => split !== "held-out" && vendors.has(vendor))).toEqual([]);
  expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
});

test("recordings of each form are read from the pinned commit", () => {
  const root = mkdtempSync(path.join(tmpdir(), "corpus-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true });
  });
  const origin = path.join(root, "acme/lists");
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: origin,
      encoding: "utf8",
    });
  const write = (file, value) => writeFileSync(path.join(origin, file), JSON.stringify(value));
  const inputSchema = {
    type: "object",
    properties: { id: { type: "string", description: "Its id." } },
    required: ["id"],
  };
  mkdirSync(path.join(origin, "tools"), { recursive: true });
  write("tools/get.json", { name: "get", input_schema: inputSchema, annotations: null });
  write("docker.json", [
    { name: "get", arguments: [{ name: "id", type: "string", desc: "Its id.", required: true }] },
  ]);
  write("cache.json", {
    notes: { instructions: "Be brief.", cachedAt: 1, tools: [{ name: "get", inputSchema }] },
  });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Record");
  const pinned = { repository: "acme/lists", commit: git("rev-parse", "HEAD").trim() };
  write("docker.json", []);
  git("commit", "-qam", "Empty a list");
  vi.stubEnv("GIT_CONFIG_COUNT", "1");
  vi.stubEnv("GIT_CONFIG_KEY_0", `url.file://${root}/.insteadOf`);
  vi.stubEnv("GIT_CONFIG_VALUE_0", "https://github.com/");

  const gitDir = path.join(root, "copy");
  fetchCommit(gitDir, { ...pinned, path: "docker.json" });
  const tools = [{ name: "get", inputSchema }];
  expect(readFromGit(gitDir, { ...pinned, path: "tools/" })).toEqual({ tools });
  expect(readFromGit(gitDir, { ...pinned, path: "docker.json" })).toEqual({ tools });
  expect(readFromGit(gitDir, { ...pinned, path: "cache.json", members: ["notes"] })).toEqual({
    instructions: "Be brief.",
    tools,
  });
});
