// Packs agentprint-core and agentprint, installs each in an empty folder, and uses it there as a new user would.
// The argument `core` tests only the first. Any other, such as a git URL, is installed in place of both.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { ROOT } from "./run.mjs";

const UNWANTED =
  /^(app|cli|components|lib|testing|e2e|eval|scripts|\.next\/cache)(\/|$)|\.test\.|(?<!\.d)\.tsx?$/;
const MAX_CORE_BYTES = 20_000_000;

const scratch = mkdtempSync(path.join(tmpdir(), "agentprint-package-"));

/** @type {(cwd: string, file: string, ...args: string[]) => Promise<string>} */
const run = (cwd, file, ...args) =>
  promisify(execFile)(file, args, { cwd, maxBuffer: 2 ** 26 }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(Object.assign(error, { message: error.message + error.stdout })),
  );
/** @type {(folder: string) => string} */
const commandIn = (folder) => path.join(folder, "node_modules", ".bin", "agentprint");
/** @type {(folder: string) => string[]} */
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" });
/** @type {(output: string) => string} */
const lastLine = (output) => output.trim().split("\n").at(-1) ?? "";

/**
 * @param {string} name
 * @param {string} source
 * @returns {Promise<string>} A new folder, in which only that package is installed.
 */
async function install(name, source) {
  const folder = path.join(scratch, name);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "package.json"), '{ "private": true, "type": "module" }');
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const shipped = filesIn(path.join(folder, "node_modules", name));
  assert.deepEqual(
    shipped.filter((file) => !file.startsWith("node_modules") && UNWANTED.test(file)),
    [],
  );
  return folder;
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

/** @type {(folder: string, endpoint: string) => Promise<void>} */
async function checkCommand(folder, endpoint) {
  const command = commandIn(folder);
  assert.equal(JSON.parse(await run(folder, command, "mcp", endpoint, "--json")).tools[0].name, "list_notes");
  await run(folder, command, "pin", endpoint);
  assert.match(await run(folder, command, "verify"), /UNCHANGED/);
}

/**
 * Compiles a strict TypeScript program against the package, its declarations included, and runs it.
 * @type {(folder: string, name: string, endpoint: string) => Promise<void>}
 */
async function checkLibrary(folder, name, endpoint) {
  const program = `
    import { analyzeTools, type Finding, inspectMcp, Problem } from "${name}";

    const result = await inspectMcp("${endpoint}");
    const findings: Finding[] = result.findings;
    // @ts-expect-error A result has a real type, not any.
    const wrong: number | undefined = result.tools[0]?.definitionSha256;
    const code = await analyzeTools("{").catch((error: unknown) => error instanceof Problem && error.code);
    console.log(result.tools[0]?.name, Array.isArray(findings), typeof wrong, code);`;
  writeFileSync(path.join(folder, "program.ts"), program);
  const options = "--strict --skipLibCheck false --module nodenext --target es2022".split(" ");
  await run(folder, path.join(ROOT, "node_modules", ".bin", "tsc"), ...options, "program.ts");
  assert.equal(await run(folder, process.execPath, "program.js"), "list_notes true string INVALID_REQUEST\n");
}

/** @type {(folder: string) => Promise<void>} */
async function checkCoreIsSmall(folder) {
  const modules = path.join(folder, "node_modules");
  // As `du` counts, in whole blocks.
  const bytes = filesIn(modules).reduce(
    (sum, file) => sum + 512 * lstatSync(path.join(modules, file)).blocks,
    0,
  );
  console.log(`agentprint-core takes ${(bytes / 1e6).toFixed(1)} MB.`);
  assert.ok(bytes < MAX_CORE_BYTES, "agentprint-core is too large.");
  assert.doesNotMatch(readFileSync(path.join(folder, "package-lock.json"), "utf8"), /hasInstallScript/);
  assert.doesNotMatch(await run(folder, commandIn(folder), "--help"), /^ +(serve|forget)\b/m);
  await assert.rejects(run(folder, commandIn(folder), "serve"), {
    code: 2,
    stderr: /full agentprint package/,
  });
}

/** @type {(folder: string, endpoint: string) => Promise<void>} */
async function checkService(folder, endpoint) {
  const settings = { PORT: "0", AGENTPRINT_ALLOW_HOSTS: "127.0.0.1", AGENTPRINT_COOLDOWN_SECONDS: "0" };
  const { DATABASE_URL: _database, ...inherited } = process.env;
  const service = spawn(commandIn(folder), ["serve"], {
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

/** @type {(endpoint: string) => Promise<void>} */
async function testCore(endpoint) {
  const tarball = path.join(ROOT, lastLine(await run(ROOT, "npm", "run", "pack:core")));
  const folder = await install("agentprint-core", tarball);
  await checkCoreIsSmall(folder);
  await Promise.all([checkCommand(folder, endpoint), checkLibrary(folder, "agentprint-core", endpoint)]);
}

/** @type {(endpoint: string, source?: string) => Promise<void>} */
async function testFull(endpoint, source) {
  source ??= path.join(scratch, lastLine(await run(ROOT, "npm", "pack", "--pack-destination", scratch)));
  const folder = await install("agentprint", source);
  await Promise.all([checkCommand(folder, endpoint), checkLibrary(folder, "agentprint", endpoint)]);
  await checkService(folder, endpoint);
}

try {
  const endpoint = await startMcpServer();
  const [source] = process.argv.slice(2);
  if (!source || source === "core") await testCore(endpoint);
  if (source !== "core") await testFull(endpoint, source);
  console.log("What was installed works.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
