import { spawnSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const ENVIRONMENT = {
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  // `prisma generate` needs no schema engine, and skips its download when this names any executable.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  PATH: [path.join(ROOT, "node_modules", ".bin"), process.env.PATH].join(path.delimiter),
};

/**
 * Runs one of the project's own commands from its root, and ends this process if it fails.
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function run(command, env = {}) {
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: "inherit",
    env: { ...process.env, ...ENVIRONMENT, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
