import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { invalidRequest, Problem } from "@/lib/core/problem";

const PAGE_HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
  connection: "close",
};

/** Where the issuer sends the user's browser back to (RFC 8252). */
export interface LoopbackRedirect {
  uri: string;
  /** Waits for the answer with this `state`, and tells the browser how `complete` went. */
  receive<T>(state: string, seconds: number, complete: (answer: URLSearchParams) => Promise<T>): Promise<T>;
  close(): void;
}

/** `onStray` is told of an answer with another `state`. Any page can send one, so it must not end the login. */
export async function listenForRedirect(port: number, onStray: () => void): Promise<LoopbackRedirect> {
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw invalidRequest(`Port ${port} could not be opened for the issuer's answer (${error.code}).`);
  });
  const uri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;

  const receive: LoopbackRedirect["receive"] = (state, seconds, complete) =>
    new Promise((resolve, reject) => {
      const late = new Problem("AUTH_REQUIRED", `You were not signed in: no answer came in ${seconds} s.`);
      const timer = setTimeout(reject, seconds * 1000, late);
      let isAnswered = false;
      server.on("request", async (request, response) => {
        const reply = (status: number, text: string): void =>
          void response.writeHead(status, PAGE_HEADERS).end(`${text}\n`);
        const url = URL.parse(request.url ?? "", uri);
        if (url?.pathname !== "/callback" || isAnswered) return reply(404, "Not found.");
        if (url.searchParams.get("state") !== state) {
          onStray();
          return reply(400, "This answer has the wrong state, so it is not for the login that is waiting.");
        }
        isAnswered = true;
        clearTimeout(timer);
        const closed = once(response, "close");
        const outcome = complete(url.searchParams);
        await outcome.then(
          () => reply(200, "Agentprint is signed in. You can close this tab."),
          () => reply(400, "Agentprint was not signed in. Your terminal says why."),
        );
        await closed;
        resolve(outcome);
      });
    });

  const close = (): void => void server.close().closeAllConnections();
  return { uri, receive, close };
}
