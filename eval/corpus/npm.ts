import { execFileSync } from "node:child_process";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ErrorCode, McpError, PaginatedResultSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Json, JsonObject } from "@/lib/json/value";
import type { NpmSource } from "./manifest";

const INSTALL = ["install", "--ignore-scripts", "--omit=optional", "--no-audit", "--no-fund"];
/** Arguments of `unshare`: no network, no environment, and no process left behind. */
const ISOLATION = ["--map-root-user", "--net", "--pid", "--kill-child", "env", "-i"];
const LISTS = [
  { capability: "tools", method: "tools/list", member: "tools" },
  { capability: "prompts", method: "prompts/list", member: "prompts" },
  { capability: "resources", method: "resources/list", member: "resources" },
  { capability: "resources", method: "resources/templates/list", member: "resourceTemplates" },
] as const;

export function install(folder: string, source: NpmSource): void {
  execFileSync("npm", [...INSTALL, "--prefix", folder, `${source.package}@${source.version}`], {
    stdio: "pipe",
  });
}

/** Starts an installed server and lists what it publishes, with the official client and not the one under test. */
export async function readFromNpm(folder: string, source: NpmSource): Promise<JsonObject> {
  const [script = "", ...args] = source.command;
  const file = path.join(folder, "node_modules", source.package, script);
  const client = new Client({ name: "corpus", version: "1.0.0" });
  try {
    await client.connect(
      new StdioClientTransport({
        command: "unshare",
        args: [...ISOLATION, process.execPath, file, ...args],
        cwd: folder,
        stderr: "ignore",
      }),
    );
    const instructions = client.getInstructions();
    const server: JsonObject = instructions ? { instructions } : {};
    for (const { capability, method, member } of LISTS) {
      if (client.getServerCapabilities()?.[capability]) server[member] = await list(client, method, member);
    }
    return server;
  } finally {
    await client.close();
  }
}

async function list(client: Client, method: string, member: string): Promise<Json[]> {
  const items: Json[] = [];
  let cursor: string | undefined;
  try {
    do {
      const page = await client.request({ method, params: { cursor } }, PaginatedResultSchema);
      items.push(...(page[member] as Json[]));
      cursor = page.nextCursor;
    } while (cursor);
  } catch (error) {
    if (!(error instanceof McpError && error.code === ErrorCode.MethodNotFound)) throw error;
  }
  return items;
}
