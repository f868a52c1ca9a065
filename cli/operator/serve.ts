import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/core/limits";
import { PACKAGE_ROOT } from "@/lib/core/package-root";
import { createNet } from "@/lib/net/guarded";
import { publishService } from "@/lib/server/bridge";
import { startHousekeeping } from "@/lib/server/housekeeping";
import { createLog, describeFault } from "@/lib/server/log";
import type { Metrics } from "@/lib/server/metrics";
import { createRequestListener, type Pages } from "@/lib/server/requests";
import { startScheduler } from "@/lib/server/scheduler";
import { Service } from "@/lib/server/service";
import { readSettings } from "@/lib/server/settings";
import { Workers } from "@/lib/server/workers";
import { openStore } from "@/lib/store/store";
import { sessionsClosed } from "@/lib/subjects/mcp/capture/http";
import { warmUp } from "./warm-up";

const DRAIN_MS = LIMITS.checkMs + 10_000;
const CONNECTIONS: http.ServerOptions = {
  // Longer than a load balancer's usual minute, so that it is never this side that hangs up.
  keepAliveTimeout: 65_000,
  headersTimeout: 15_000,
  requestTimeout: 60_000,
  connectionsCheckingInterval: 2000,
};

interface Endpoint {
  port: number;
  host: string;
}

/** The thin Node server around Next. It runs until SIGTERM or SIGINT, and then finishes the work in hand. */
export async function serve({ dev = false }: { dev?: boolean } = {}): Promise<void> {
  // Read first: a relative data folder belongs to where the command was run.
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  const store = await openStore(settings.database, settings.secretKeys).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(`The database could not be opened. ${error.message || error.code}`);
    },
  );
  if (store.migrated.length > 0) log.info({ migrations: store.migrated }, "migrated the database");

  const server = http.createServer(CONNECTIONS);
  const pages = await preparePages(server, dev);
  const metrics = settings.metrics ? await serveMetrics(settings.metrics, log) : undefined;
  const address = await listen(server, settings, "PORT");
  // Next calls itself when an action redirects, and would otherwise find itself by the request's Host header.
  process.env.__NEXT_PRIVATE_ORIGIN = address;
  const net = createNet({ allowHosts: settings.allowHosts });
  const workers = dev ? undefined : new Workers(path.join(PACKAGE_ROOT, "dist", "worker.js"));
  const publicUrl = settings.publicUrl ?? address;
  const service = new Service({ settings, publicUrl, store, net, log, workers, metrics });
  publishService(service);
  const { trustedProxies } = settings;
  const parts = { service, pages, trustedProxies, dev, log };
  const listener = createRequestListener({ ...parts, metrics });
  const warm = dev ? Promise.resolve() : warmUp(createRequestListener(parts));
  // Until then requests wait, so that the service does not look ready while it can still stall.
  const hold: http.RequestListener = (request, response) => void warm.then(() => listener(request, response));
  server.on("request", hold);
  const stopped = stopSignal();
  await warm;
  server.off("request", hold).on("request", listener);
  outliveStrayErrors(log);

  const scheduler = await startScheduler(service, store, log);
  const housekeeping = startHousekeeping(store, settings, log);
  const database = store.database.embedded ? "embedded" : "postgresql";
  log.info({ database }, `Agentprint is listening on ${address}`);

  await stopped;
  log.info("finishing the work in hand");
  const answered = drain(server).then(() => service.settled());
  const finished = Promise.all([answered, scheduler.stop(), housekeeping.stop()]);
  await Promise.race([finished, sleep(dev ? 0 : DRAIN_MS, null, { ref: false })]);
  server.closeAllConnections();
  await sessionsClosed();
  await Promise.all([net.close(), workers?.close()]);
  await store.close();
}

async function preparePages(server: http.Server, dev: boolean): Promise<Pages> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  process.chdir(PACKAGE_ROOT);
  const { default: next } = await import("next");
  // Next takes over a server's upgrade requests, which only reloading needs. Left alone, Node answers them as
  // ordinary requests, as a client that offers h2c expects.
  const app = next({ dir: PACKAGE_ROOT, dev, httpServer: dev ? server : http.createServer() });
  await app.prepare();
  return app.getRequestHandler();
}

async function serveMetrics(endpoint: Endpoint, log: Logger): Promise<Metrics> {
  const metrics = new (await import("@/lib/server/metrics")).Metrics();
  const address = await listen(metrics.createServer().unref(), endpoint, "AGENTPRINT_METRICS_PORT");
  log.info(`Metrics are at ${address}/metrics`);
  return metrics;
}

async function listen(server: http.Server, { port, host }: Endpoint, setting: string): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Set ${setting} to another.`)
      : error;
  });
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

/** One request's stray error must not end everyone's work. Next's own handlers would print its message. */
function outliveStrayErrors(log: Logger): void {
  for (const event of ["unhandledRejection", "uncaughtException"]) {
    process.removeAllListeners(event).on(event, (error: unknown) => log.error(describeFault(error), event));
  }
}

/** The handlers stay: npm passes a terminal's signal on, so it arrives twice. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
}

/** Takes no new connection, and closes each of the others once its answer is sent. */
async function drain(server: http.Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 100).unref();
  await once(server.close(), "close");
  clearInterval(sweep);
}
