import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { serverForTest } from "@/testing/cli/command";

const page = readFileSync(path.join(PACKAGE_ROOT, "docs/library.md"), "utf8");
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => [index + 1, code]);

test.each(examples)(
  "example %i of the manual prints what its comment says, from the built package",
  async (_number, code) => {
    const tools = ["search_notes", "delete_note"].map((name) => ({ name, inputSchema: { type: "object" } }));
    const server = await serverForTest({ tools });
    const script = code.replaceAll("https://example.com/mcp", server.url);
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "--eval", script],
      { cwd: PACKAGE_ROOT, env: {} },
    );
    expect(stdout).toBe(
      [...code.matchAll(/console\.log.* \/\/ (.*\n)/g)].map(([, printed]) => printed).join(""),
    );
  },
);
