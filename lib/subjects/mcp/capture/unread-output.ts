const GARBLED_MESSAGE = /jsonrpc.*(result|error)|serverInfo/is;
const STARTUP_WORDS =
  /\b((down)?load|start|install|build|compil|initiali[sz]|connect|fetch|pull|resolv|wait|warm|index|prepar|boot)ing\b|\badded \d+ packages/i;
/** The program serves HTTP, prints its usage, asks a question, complains of our request or writes no text. */
const OTHER_PURPOSE = [
  /\b(listening|running|serving|started|available|ready)\b.{0,40}(https?:\/\/|\bport \d|:\d{4})/i,
  /^usage:/im,
  /([[(]y(\/n)?[\])]:?|[?>])$/i,
  /\b(unknown|invalid|unrecogni[sz]ed|unexpected) (command|input|request|token)|syntax ?error/i,
  /\ufffd.*\ufffd/s,
];
const NOT_READABLE = "The server's output cannot be read as MCP, which is one JSON-RPC message on each line.";
const NO_ANSWER = `${NOT_READABLE} If it serves HTTP, check its URL or start it in its stdio mode. If it is only slow to start, set --timeout.`;

/** How long a local server that has written only `text` gets to send a message, and what to say if it does not. */
export function patienceWith(text: string, hasOwnTimeout: boolean): { waitMs: number; reason: string } {
  if (GARBLED_MESSAGE.test(text)) return { waitMs: 5000, reason: NOT_READABLE };
  if (hasOwnTimeout || STARTUP_WORDS.test(text.slice(text.lastIndexOf("\n") + 1)))
    return { waitMs: Number.POSITIVE_INFINITY, reason: NO_ANSWER };
  // Any other text may be the banner of a server that is slow to start.
  return { waitMs: OTHER_PURPOSE.some((sign) => sign.test(text)) ? 12_000 : 90_000, reason: NO_ANSWER };
}
