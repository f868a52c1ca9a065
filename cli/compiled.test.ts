import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, scratchFolder } from "@/testing/app";
import { compiledScript } from "./compiled";

const PROGRAM = path.join(path.dirname(COMMAND), "program.js");

test("the build's bytecode is accepted", () => {
  expect(compiledScript(PROGRAM).cachedDataRejected).toBe(false);
});

test("the command runs where there is no bytecode for this Node", () => {
  const { folder, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync(path.dirname(COMMAND), folder, { recursive: true, filter: (file) => !file.endsWith(".bin") });
  writeFileSync(path.join(folder, "package.json"), '{"type":"module"}');
  const help = execFileSync(process.execPath, [path.join(folder, "agentprint.js"), "--help"]);
  expect(help.toString()).toContain("Usage: agentprint");
});

test("the command runs under flags that make V8 refuse the bytecode", () => {
  expect(execFileSync(process.execPath, ["--no-opt", COMMAND, "--help"]).toString()).toContain(
    "Usage: agentprint",
  );
});
