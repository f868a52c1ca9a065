import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { hideSecrets } from "@/lib/core/secrets";
import { Batches } from "./batches";
import { Filter, type FilterOptions, INTERNAL_ERROR } from "./filter";
import { readLines } from "./lines";
import { type Link, type LinkEvents, SessionRenewed } from "./link";
import { errorTo, idOf, type Message, parseMessages } from "./message";

const PARSE_ERROR = { code: -32700, message: "Parse error" };
/** How long requests that are under way get to finish, once the client has closed the guard's input. */
const DRAIN_MS = 10_000;
const DRAIN_POLL_MS = 20;

export interface RelayOptions extends Pick<FilterOptions, "pinned" | "lockFile" | "onWithheld"> {
  input: Readable;
  output: Writable;
  connect(events: LinkEvents): Link;
  /** Ends the session as the end of `input` does. */
  stopped: Promise<unknown>;
  secrets: string[];
  warn(sentence: string): void;
}

/** Speaks MCP on two streams, in front of a server. Resolves to null when the client leaves, or else to why it ended. */
export async function relay({
  input,
  output,
  connect,
  stopped,
  secrets,
  warn,
  ...options
}: RelayOptions): Promise<string | null> {
  const batches = new Batches((text) => output.write(`${text}\n`));
  const filter = new Filter({
    ...options,
    toClient: (message) => batches.send(message),
    toServer: (message, tool) => link.send(message, tool),
  });
  let room: Promise<void> | undefined;
  let hasWarned = false;
  const link = connect({
    awaits: (id) => filter.awaits(id),
    onNewSession: () => filter.markAllChanged(),
    receive(text) {
      const messages = parseMessages(text);
      if (!messages && !hasWarned && text !== "") {
        hasWarned = true;
        warn("The server sent something that is not JSON-RPC. The guard drops all such output.");
      }
      for (const message of messages ?? []) filter.fromServer(message);
      if (!output.writableNeedDrain) return undefined;
      const done = (): void => {
        room = undefined;
      };
      room ??= once(output, "drain").then(done, done);
      return room;
    },
  });

  const forward = (message: Message): Promise<void> =>
    filter
      .fromClient(message)
      // The second attempt is judged afresh, by what the new session lists.
      .catch((error: unknown) =>
        error instanceof SessionRenewed ? filter.fromClient(message) : Promise.reject(error),
      )
      .catch((error: Error) => {
        const reason = hideSecrets(error.message, secrets);
        const id = requestIdOf(message);
        warn(reason);
        if (id !== undefined) batches.send(errorTo(id, { code: INTERNAL_ERROR, message: reason }));
      });
  const reading = readLines(input, (line) => {
    const messages = parseMessages(line);
    if (!messages) return batches.send(errorTo("null", PARSE_ERROR));
    if (/^\s*\[/.test(line)) batches.expect(messages.flatMap((message) => requestIdOf(message) ?? []));
    for (const message of messages) {
      if (message.value.method === "notifications/cancelled")
        batches.settle(idOf(message, ["params", "requestId"]));
      void forward(message);
    }
  });

  const clientLeft = reading.then(async () => {
    for (let waited = 0; filter.isBusy && waited < DRAIN_MS; waited += DRAIN_POLL_MS)
      await sleep(DRAIN_POLL_MS);
    return null;
  });
  const reason = await Promise.race([clientLeft, stopped.then(() => null), link.ended]).catch(
    (error: Error) => error.message,
  );
  await link.close();
  filter.close(reason ?? "The guard was stopped.");
  return reason;
}

function requestIdOf(message: Message): string | undefined {
  return "method" in message.value ? idOf(message) : undefined;
}
