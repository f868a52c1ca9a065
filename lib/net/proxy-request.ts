import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import type { Exchange } from "./follow";
import { explainFailure, NetProblem } from "./problem";

/** Sends one request through the proxy: in a tunnel for HTTPS, and forwarded for HTTP. */
export function sendThrough(
  proxy: URL,
  url: URL,
  { body, ...hop }: Parameters<Exchange>[1] & { ca?: string },
): Promise<IncomingMessage> {
  const { signal } = hop;
  const request =
    url.protocol === "https:"
      ? https.request(url, { ...hop, agent: new HttpsProxyAgent(proxy, { signal }) })
      : http.request(url, { ...hop, agent: new HttpProxyAgent(proxy, { signal }) });
  return new Promise((resolve, reject) => {
    // The proxy's own refusal must not pass for the target's answer.
    const refuse = (status: number): void => {
      reject(proxyRefused(proxy, url, status));
      request.destroy();
    };
    request
      .on("proxyConnect", ({ statusCode }) => statusCode === 200 || refuse(statusCode))
      .on("response", (response) => {
        response.on("error", () => {});
        if (response.statusCode === 407) refuse(407);
        else resolve(response);
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        const isProxyDown = error.syscall === "connect" || error.syscall === "getaddrinfo";
        reject(isProxyDown ? proxyUnreachable(proxy, error) : error);
      })
      .on("close", () => reject(new Error("the connection closed")))
      .end(body);
  });
}

function proxyRefused(proxy: URL, url: URL, status: number): NetProblem {
  const advice = status === 407 ? " It wants a login: write it as http://user:password@host." : "";
  return new NetProblem(
    "unreachable",
    `The proxy ${proxy.host} answered HTTP ${status} for ${url.host}.${advice}`,
  );
}

function proxyUnreachable(proxy: URL, cause: unknown): NetProblem {
  return new NetProblem("unreachable", `The proxy ${explainFailure(cause, proxy).message}`, { cause });
}
