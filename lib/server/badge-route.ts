import type { IncomingMessage, ServerResponse } from "node:http";
import { Problem } from "@/lib/core/problem";
import type { Badge, Badges } from "./badges";
import { refuse } from "./refuse";

/** Badges are answered before Next sees them, which is many times faster. */
export function serveBadge(badges: Badges, request: IncomingMessage, response: ServerResponse): void {
  const url = request.url ?? "";
  const send = ({ svg, etag, headers }: Badge): void => {
    const unchanged = request.headers["if-none-match"]?.includes(etag);
    response.writeHead(unchanged ? 304 : 200, headers).end(unchanged ? undefined : svg);
  };
  if (request.method !== "GET" && request.method !== "HEAD") {
    void refuse(response, new Problem("METHOD_NOT_ALLOWED", "A badge takes GET."));
    return;
  }
  const cached = badges.cached(url);
  if (cached) send(cached);
  else badges.load(url).then(send, (error: unknown) => refuse(response, error));
}
