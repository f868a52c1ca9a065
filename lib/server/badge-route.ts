import type { IncomingMessage, ServerResponse } from "node:http";
import { problemResponse } from "@/lib/api/responses";
import { asProblem, Problem } from "@/lib/core/problem";
import type { Badge, Badges } from "./badges";

/** Badges are answered before Next sees them, which is many times faster. */
export function serveBadge(badges: Badges, request: IncomingMessage, response: ServerResponse): void {
  const url = request.url ?? "";
  const send = ({ svg, etag, headers }: Badge): void => {
    const unchanged = request.headers["if-none-match"]?.includes(etag);
    response.writeHead(unchanged ? 304 : 200, headers).end(unchanged ? undefined : svg);
  };
  const refuse = async (error: unknown): Promise<void> => {
    const answer = problemResponse(asProblem(error));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  };
  if (request.method !== "GET" && request.method !== "HEAD") {
    void refuse(new Problem("METHOD_NOT_ALLOWED", "A badge takes GET."));
    return;
  }
  const hot = badges.hot(url);
  if (hot) send(hot);
  else badges.load(url).then(send, refuse);
}
