// Packs the project, installs it in an empty folder, and uses it there as a new user would.
// With an argument, such as a git URL, it installs that instead.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { ROOT } from "./run.mjs";

const UNWANTED = /^(app|cli|components|lib|testing|e2e|eval|scripts|\.next\/cache)(\/|$)|\.test\.|\.tsx?$/;

const folder = mkdtempSync(path.join(tmpdir(), "agentprint-package-"));
const command = path.join(folder, "node_modules", ".bin", "agentprint");

/** @type {(file: string, args: string[], cwd?: string) => Promise<string>} */
const run = async (file, args, cwd = folder) =>
  (await promisify(execFile)(file, args, { cwd, maxBuffer: 2 ** 26 })).stdout;

/** @returns {Promise<string>} */
async function pack() {
  await run("npm", ["pack", "--pack-destination", folder], ROOT);
  return path.join(folder, readdirSync(folder).find((file) => file.endsWith(".tgz")) ?? "");
}

/** @param {string} source */
async function install(source) {
  writeFileSync(path.join(folder, "package.json"), '{ "private": true }');
  await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source]);
  const shipped = readdirSync(path.join(folder, "node_modules", "agentprint"), {
    recursive: true,
    encoding: "utf8",
  });
  assert.deepEqual(
    shipped.filter((file) => !file.startsWith("node_modules") && UNWANTED.test(file)),
    [],
  );
}

async function startMcpServer() {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "notes", version: "1.0.0" });
    server.registerTool("list_notes", { description: "List the notes." }, () => ({ content: [] }));
    return server;
  });
  const server = createServer(toNodeHandler(handler)).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/mcp`;
}

/** @param {string} endpoint */
async function checkCommand(endpoint) {
  assert.equal(JSON.parse(await run(command, ["mcp", endpoint, "--json"])).tools[0].name, "list_notes");
  await run(command, ["pin", endpoint]);
  assert.match(await run(command, ["verify"]), /UNCHANGED/);
}

/** @param {string} endpoint */
async function checkService(endpoint) {
  const settings = { PORT: "0", AGENTPRINT_ALLOW_HOSTS: "127.0.0.1", AGENTPRINT_COOLDOWN_SECONDS: "0" };
  const { DATABASE_URL: _database, ...inherited } = process.env;
  const service = spawn(command, ["serve"], {
    cwd: folder,
    env: { ...inherited, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(service, "close");
  try {
    const base = await addressIn(service.stdout);
    /** @type {(route: string) => Promise<string>} */
    const get = async (route) => {
      const response = await fetch(base + route);
      assert.equal(response.status, 200, route);
      return response.text();
    };
    const query = `?endpoint=${encodeURIComponent(endpoint)}`;
    const inspect = async () => JSON.parse(await get(`/api/v1/mcp/inspect${query}`));
    assert.equal((await inspect()).drift.status, "FIRST_OBSERVATION");
    const { drift, observationId } = await inspect();
    assert.equal(drift.status, "UNCHANGED");
    assert.match(await get(`/badge/mcp${query}`), /unchanged/);
    const page = await get(`/observations/${observationId}`);
    assert.match(page, /list_notes/);
    await get(/\/_next\/static\/[^"]+\.css/.exec(page)?.[0] ?? assert.fail("The page has no style sheet."));
  } finally {
    service.kill();
    await closed;
  }
}

/**
 * @param {import("node:stream").Readable} log
 * @returns {Promise<string>}
 */
function addressIn(log) {
  return new Promise((resolve, reject) => {
    createInterface(log)
      .on("line", (line) => {
        const address = /listening on (http[^"\s]+)/.exec(line)?.[1];
        if (address) resolve(address);
      })
      .on("close", () => reject(new Error("The service ended before it listened.")));
  });
}

try {
  await install(process.argv[2] ?? (await pack()));
  const endpoint = await startMcpServer();
  await checkCommand(endpoint);
  await checkService(endpoint);
  console.log("The installed package works.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
