import { Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { METHOD_NOT_FOUND, messageOf, type Reply } from "./reply";

const PATH_HINT = "Check the path: MCP endpoints often end in /mcp or /sse.";

const REFUSED_OR_BLOCKED =
  "Either the credentials that were sent are wrong or lack a permission, or the request was blocked before it reached the server.";

const STATUS_HINTS: Record<number, string> = {
  402: "The server asks for payment.",
  403: "The request was blocked: the refusal names no way to log in. A firewall, a bot filter or a list of allowed addresses is the usual cause.",
  406: "The server is up, but refuses the two content types that MCP requires a client to accept.",
  408: "Try again later.",
  421: "The server does not accept this host name.",
  429: "The server is limiting requests. Try again later.",
  451: "The request was blocked on legal grounds.",
};

/** One sentence that says what came in place of the result of `method`. */
export function describeRefusal(method: string, reply: Reply): string {
  if (reply.kind === "failed") return reply.problem.message;
  if (reply.kind === "result") return `The result of ${method} is not what MCP defines for it.`;
  const status = reply.http?.status ?? 200;
  const words = clip(messageOf(reply).replace(/\s+/g, " ").trim());
  const quoted = words === "" ? "" : ` (${JSON.stringify(words)})`;
  const got = `The server answered ${method} with`;
  if (reply.kind === "error") {
    return `${got} ${status < 300 ? "" : `HTTP ${status} and `}JSON-RPC error ${reply.code}${quoted}.`;
  }
  if (reply.http?.mediaType === "text/html" || words.startsWith("<")) {
    return `${got} HTTP ${status} and a web page.`;
  }
  return `${got} HTTP ${status} and ${words === "" ? "no message" : `no JSON-RPC response${quoted}`}.`;
}

/** For a server that is known to speak MCP, or that could not be asked. */
export function unavailable(method: string, reply: Reply): Problem {
  if (reply.kind === "failed") return reply.problem;
  const { status = 200, sentCredentials } = reply.http ?? {};
  const hint = status === 403 && sentCredentials ? REFUSED_OR_BLOCKED : STATUS_HINTS[status];
  return new Problem("UPSTREAM_UNAVAILABLE", [describeRefusal(method, reply), hint ?? []].flat().join(" "));
}

/** Whether the HTTP status says that the server would not or could not answer, whatever it speaks. */
export function isUnavailableStatus({ http }: Reply): boolean {
  const status = http?.status ?? 200;
  return status in STATUS_HINTS || (status >= 500 && status !== 501);
}

/** For the refusal of the last way to open a conversation. `requested` is the URL, where there is one. */
export function handshakeProblem(reply: Reply, requested?: string): Problem {
  const status = reply.http?.status ?? 200;
  const isMcpError =
    reply.kind === "error" && reply.code !== METHOD_NOT_FOUND && status !== 404 && status !== 405;
  if (reply.kind === "failed" || isUnavailableStatus(reply) || isMcpError)
    return unavailable("initialize", reply);
  const sentences = [describeRefusal("initialize", reply)];
  if (reply.http && reply.http.url !== requested) {
    const { origin, pathname } = new URL(reply.http.url);
    sentences.push(`The request had been redirected to ${clip(origin + pathname)}.`);
  }
  if (reply.http) sentences.push("No MCP transport answers at this URL.", PATH_HINT);
  return new Problem("NOT_MCP", sentences.join(" "));
}
