import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { COMMAND } from "@/testing/app";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, type Row, timed } from "../measure";

const TOOLS = 50;
const WORK = "agentprint mcp URL --json";

function listing([program = "", ...args]: string[]): Promise<number> {
  return timed(async () => {
    const { stdout } = await promisify(execFile)(program, args, { maxBuffer: 2 ** 26 });
    ensure(JSON.parse(stdout).tools.length === TOOLS, `every tool from ${program}`);
  });
}

/** The whole process, against the official Inspector's tools/list. */
export const command: Row = async ({ tools, inspector }) => {
  if (!inspector) return [{ work: WORK, skipped: "pass --inspector with the official Inspector's command" }];
  const server = await startSdkServer({ mode: "SESSION", tools: tools.slice(0, TOOLS) });
  const times = await alternate(
    { warmUp: 2, rounds: 11 },
    {
      ours: () => listing([process.execPath, COMMAND, "mcp", server.url, "--json"]),
      peer: () =>
        listing([...inspector, "--cli", server.url, "--transport", "http", "--method", "tools/list"]),
    },
  ).finally(server.close);
  return [{ work: WORK, ...times, unit: "ms", atMost: 0.6 }];
};
