import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { promisify } from "node:util";
import compression from "compression";
import type { Logger } from "pino";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { serveBadge } from "./badge-route";
import { createCallerTagger } from "./caller";
import { describeFault } from "./log";
import { MemoryBudget } from "./memory-budget";
import type { Metrics } from "./metrics";
import { refuse } from "./refuse";
import { routeName } from "./route-name";
import { setSecurityHeaders } from "./security-headers";
import type { Service } from "./service";

/** For a request, its work and its answer together, so that a slow reader cannot hold memory for ever. */
const EXCHANGE_MS = 150_000;
/** Too frequent for the usual log level. */
const QUIET_ROUTES = ["/badge", "/_next", "/api/health"];

/** Next compresses its pages, but not what a route handler answers. */
const compress = promisify(compression({ level: 1, filter: () => true }) as Middleware);

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
export type Pages = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Parts {
  service: Service;
  pages: Pages;
  trustedProxies: string[];
  dev: boolean;
  log: Logger;
  metrics?: Metrics;
}

/** All that happens to a request before Next sees it. */
export function createRequestListener(parts: Parts): RequestListener {
  const { service, pages, trustedProxies, dev, log, metrics } = parts;
  const tagCaller = createCallerTagger(trustedProxies, service.publicUrl);
  const mode = { dev, https: service.publicUrl.startsWith("https:") };
  const forms = new MemoryBudget();

  function report({ method }: IncomingMessage, response: ServerResponse, route: string): void {
    const level = QUIET_ROUTES.includes(route) ? "debug" : "info";
    if (!metrics && !log.isLevelEnabled(level)) return;
    const start = performance.now();
    response.once("close", () => {
      // 499 is the usual mark of a client that left before its answer.
      const status = response.writableEnded ? response.statusCode : 499;
      metrics?.countRequest(route, status);
      log[level]({ method, route, status, ms: Math.round(performance.now() - start) }, "request");
    });
  }

  async function passOn(request: IncomingMessage, response: ServerResponse, route: string): Promise<void> {
    setSecurityHeaders(request, response, mode);
    checkAddress(request);
    tagCaller(request);
    const limit = setTimeout(() => response.destroy(), EXCHANGE_MS).unref();
    const form = forms.open();
    const closed = new Promise<void>((resolve) => response.once("close", resolve)).then(() => {
      clearTimeout(limit);
      form.release();
      // Whatever was not read is dropped, or a client that is still sending would never see its refusal.
      request.removeAllListeners("readable").resume();
    });
    // The service counts an API body as it reads it. Next reads a form's, so that is counted beforehand.
    if (!route.startsWith("/api/") && route !== "/mcp") form.add(expectedBytes(request));
    if (route.startsWith("/api/")) await compress(request, response);
    await service.during(closed, () => pages(request, response));
  }

  return (request, response) => {
    const route = routeName(request.url ?? "");
    report(request, response, route);
    if (route === "/badge") return serveBadge(service.badges, request, response);
    passOn(request, response, route).catch((error: unknown) => {
      if (!(error instanceof Problem)) log.error(describeFault(error), "request failed");
      return refuse(response, error);
    });
  };
}

/** Next would take a whole URL as a request to proxy, and fails on a host or an escape that it cannot read. */
function checkAddress({ url = "", headers: { host = "localhost" } }: IncomingMessage): void {
  if (!url.startsWith("/") || !URL.canParse(`http://${host}`) || !isDecodable(url))
    throw new Problem("INVALID_REQUEST", "The request's path or Host header is malformed.");
}

function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(new URL(url, "http://localhost").pathname);
    return true;
  } catch {
    return false;
  }
}

function expectedBytes({ headers }: IncomingMessage): number {
  const declared = headers["transfer-encoding"] ? Number.POSITIVE_INFINITY : headers["content-length"];
  return Math.min(Number(declared ?? 0), LIMITS.requestBodyBytes);
}
