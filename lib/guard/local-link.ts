import type { Readable } from "node:stream";
import { cannotStart, type StdioCommand, signalServer, startServer } from "@/lib/subjects/mcp/capture/child";
import { within } from "@/lib/subjects/mcp/capture/limits";
import { readLines } from "./lines";
import type { Link, LinkEvents } from "./link";
import { textOf } from "./message";

/** Together under the 2 s that clients give the guard itself, before they kill it and orphan the server. */
const EXIT_WAIT_MS = 1500;
const SIGNAL_WAIT_MS = 400;
const OUTPUT_WAIT_MS = 500;

/** Starts a local server. Its standard error becomes the guard's. */
export function localLink(launch: StdioCommand, { receive }: LinkEvents): Link {
  const child = startServer(launch);
  const stdout = child.stdout as Readable;
  const kill = (): void => signalServer(child, "SIGKILL");
  process.on("exit", kill);
  child.stdin?.on("error", () => {});
  child.stderr?.on("data", (chunk) => process.stderr.write(chunk));
  const exited = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(cannotStart(launch, error).message));
    child.on("exit", (code, signal) =>
      resolve(signal ? `The server was ended by ${signal}.` : `The server exited with status ${code}.`),
    );
  });
  const reading = readLines(stdout, (line) => {
    const room = receive(line);
    if (!room || stdout.isPaused()) return;
    stdout.pause();
    void room.then(() => stdout.resume());
  });
  // Its last answers may still be in the pipe, which a process that it left behind could hold open for ever.
  const ended = Promise.race([exited, reading.then(() => exited)])
    .then(async (reason) => {
      await within(OUTPUT_WAIT_MS, reading);
      return reason;
    })
    .catch((error: Error) => error.message);
  return {
    send: (message) => void child.stdin?.write(`${textOf(message)}\n`),
    ended,
    async close() {
      child.stdin?.end();
      if (!(await within(EXIT_WAIT_MS, ended))) {
        signalServer(child, "SIGTERM");
        await within(SIGNAL_WAIT_MS, ended);
      }
      kill();
      process.off("exit", kill);
    },
  };
}
