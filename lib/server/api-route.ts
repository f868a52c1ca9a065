import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import compression from "compression";
import { callerOf } from "./bridge";
import type { Service } from "./service";

/** As Next compresses, but at the quickest level: most of the saving for a third of the time. */
const compress = promisify(
  compression({ level: 1 }) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void,
);

/** Next redirects a path that is not in its normal form. */
export function isPlainApiGet({ method, url = "" }: IncomingMessage): boolean {
  if (method !== "GET" || !url.startsWith("/api/")) return false;
  const path = url.split("?", 1)[0] ?? "";
  return new URL(url, "http://localhost").pathname === path && !/\/$|\/\//.test(path);
}

/** Answers a GET of the API as its route in app/api would. Going through Next costs as much as storing a check. */
export async function serveApiGet(
  service: Service,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const headers = new Headers(
    Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
  );
  const answer = await service.handle(
    new Request(`http://localhost${request.url}`, { headers }),
    callerOf(headers),
  );
  const body = Buffer.from(await answer.arrayBuffer());
  await compress(request, response);
  response
    .writeHead(answer.status, { ...Object.fromEntries(answer.headers), "content-length": body.length })
    .end(body);
}
