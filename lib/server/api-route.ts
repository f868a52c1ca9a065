import type { IncomingMessage, ServerResponse } from "node:http";
import { callerOf } from "./bridge";
import type { Service } from "./service";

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
  response
    .writeHead(answer.status, { ...Object.fromEntries(answer.headers), "content-length": body.length })
    .end(body);
}
