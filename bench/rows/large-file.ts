import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { COMMAND } from "@/testing/app";
import { alternate, ensure, type Row } from "../measure";
import { allTools } from "../tools";

/** The whole command on a large file, against a process that only parses, canonicalises, hashes and prints it. */
export const largeFile: Row = async ({ dataDir }) => {
  const tools = allTools(dataDir);
  const text = JSON.stringify({ tools });
  const folder = mkdtempSync(path.join(tmpdir(), "agentprint-bench-"));
  const file = path.join(folder, "tools.json");
  writeFileSync(file, text);

  async function run(...args: string[]): Promise<number> {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, args, { maxBuffer: 2 ** 26 });
    const time = performance.now() - start;
    ensure(JSON.parse(String(stdout)).tools.length === tools.length, `every tool from ${args[0]}`);
    return time;
  }

  const times = await alternate(
    { warmUp: 2, rounds: 11 },
    {
      ours: () => run(COMMAND, "mcp", file, "--json"),
      peer: () => run(path.join(import.meta.dirname, "hash-only.mjs"), file),
    },
  ).finally(() => rmSync(folder, { recursive: true }));
  const work = `agentprint mcp FILE --json, ${(Buffer.byteLength(text) / 1e6).toFixed(1)} MB`;
  return [{ work, ...times, unit: "ms", atMost: 4 }];
};
