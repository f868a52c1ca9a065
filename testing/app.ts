import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { clientOf } from "./client";
import { loopbackCertificate } from "./loopback";

export const COMMAND = path.join(PACKAGE_ROOT, "dist", "agentprint.js");

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "agentprint-"));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/**
 * Starts the built app as a process of its own, on a free port. It may reach loopback and trusts the test
 * certificate. Unless `env` says otherwise it has a new embedded database, no rate limit and no cooldown.
 */
export async function startApp(env: Record<string, string> = {}, command = COMMAND) {
  const scratch = scratchFolder();
  const authority = path.join(scratch.folder, "ca.pem");
  writeFileSync(authority, (await loopbackCertificate()).cert);
  const child = spawn(process.execPath, [command, "serve"], {
    cwd: scratch.folder,
    env: {
      PATH: process.env.PATH,
      NODE_ENV: "production",
      PORT: "0",
      NODE_EXTRA_CA_CERTS: authority,
      AGENTPRINT_ALLOW_HOSTS: "127.0.0.1,localhost",
      AGENTPRINT_RATE_LIMIT: "0",
      AGENTPRINT_COOLDOWN_SECONDS: "0",
      ...env,
    },
  });
  const exited = once(child, "close").finally(scratch.remove);
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        output += data;
        const listening = /listening on (http[^"\s]+)["\s]/.exec(output)?.[1];
        if (listening) resolve(listening);
      });
    }
    void exited.then(() => reject(new Error(`The app ended before it listened:\n${output}`)));
  });
  return {
    url,
    child,
    output: () => output,
    ...clientOf(url),
    /** Resolves to the exit status. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The URL of the metrics of an app that was started with AGENTPRINT_METRICS_PORT=0. */
export function metricsUrl(app: { output(): string }) {
  return /Metrics are at ([^"]+)/.exec(app.output())?.[1] ?? "";
}
