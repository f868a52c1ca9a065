import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import pino from "pino";
import { LIMITS } from "@/lib/core/limits";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { createNet } from "@/lib/net/guarded";
import { serveBadge } from "@/lib/server/badge-route";
import { publishService } from "@/lib/server/bridge";
import { createCallerStamp } from "@/lib/server/caller";
import { startScheduler } from "@/lib/server/scheduler";
import { setSecurityHeaders } from "@/lib/server/security-headers";
import { Service } from "@/lib/server/service";
import { readSettings, type Settings } from "@/lib/server/settings";
import { openStore } from "@/lib/store/store";

const DRAIN_MS = LIMITS.checkMs + 5000;

/** The thin Node server around Next. It runs until SIGTERM or SIGINT, and then finishes the work in hand. */
export async function serve({ dev = false }: { dev?: boolean } = {}): Promise<void> {
  // Read first: a relative data folder belongs to where the command was run.
  const settings = readSettings(process.env);
  const log = pino({
    level: settings.logLevel,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  });
  const store = await openStore(settings.database).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`The database could not be opened. ${error.message || error.code}`);
  });
  if (store.migrated.length > 0) log.info({ migrations: store.migrated }, "migrated the database");

  const server = http.createServer({ keepAliveTimeout: 65_000, requestTimeout: 60_000 });
  const pages = await preparePages(server, dev);
  const address = await listen(server, settings);
  const publicUrl = settings.publicUrl ?? address;
  const net = createNet({ allowHosts: settings.allowHosts });
  const service = new Service({ settings, publicUrl, store, net, log });
  publishService(service);

  const stampCaller = createCallerStamp(settings.trustedProxies, publicUrl);
  const mode = { dev, https: publicUrl.startsWith("https:") };
  server.on("request", (request, response) => {
    if (request.url?.startsWith("/badge/")) return serveBadge(service.badges, request, response);
    stampCaller(request);
    setSecurityHeaders(request, response, mode);
    pages(request, response).catch((error: unknown) => {
      log.error({ err: error }, "request failed");
      response.destroy();
    });
  });
  const scheduler = await startScheduler(service, store, log);
  log.info(
    { database: store.database.embedded ? "embedded" : "postgresql" },
    `Agentprint is listening on ${address}`,
  );

  await stopSignal();
  log.info("finishing the work in hand");
  await Promise.all([drain(server, dev ? 0 : DRAIN_MS), scheduler.stop()]);
  await net.close();
  await store.close();
}

async function preparePages(
  server: http.Server,
  dev: boolean,
): Promise<(request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  process.chdir(PACKAGE_ROOT);
  const { default: next } = await import("next");
  const app = next({ dir: PACKAGE_ROOT, dev, httpServer: server });
  await app.prepare();
  return app.getRequestHandler();
}

async function listen(server: http.Server, { port, host }: Settings): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another.`) : error;
  });
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

/** The handlers stay: npm passes a terminal's signal on, so it arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
}

async function drain(server: http.Server, ms: number): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, ms).unref())]);
  clearInterval(sweep);
  server.closeAllConnections();
}
