import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import type { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import type { JsonObject } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";
import { ServerMessages } from "./client-role";
import { outOfTime, within } from "./limits";
import { envelope } from "./messages";
import { PendingRequests } from "./pending-requests";
import type { Channel, Reply } from "./reply";
import { stopWithProcess } from "./running";
import { StdoutReader } from "./stdout";
import type { CaptureContext } from "./types";
import { patienceWith } from "./unread-output";

export interface StdioCommand {
  command: string;
  args?: string[];
  /** Added to the few variables that the official SDK passes on, such as PATH and HOME. */
  env?: Record<string, string>;
  cwd?: string;
}

const WATCH_EVERY_MS = 500;
const EXIT_WAIT_MS = 500;
const STDERR_KEPT = 600;
/** Launchers start the real server as a child of their own, which only a signal to the whole group reaches. */
const HAS_GROUPS = process.platform !== "win32";

/** A local server, spoken to in lines of JSON over its standard input and output. */
export class ChildChannel implements Channel {
  readonly serverMessages = new ServerMessages((body) => this.write(body));
  readonly stdout = new StdoutReader(
    (messages) => {
      this.serverMessages.receive(messages);
      this.pending.receive(messages);
    },
    (error) => this.pending.end(error as Problem),
  );
  private stderr = "";
  private unreadSince: number | undefined;
  private readonly watcher: NodeJS.Timeout;
  private readonly release: () => void;
  private readonly child: ChildProcess;
  private readonly exited: Promise<true>;
  private readonly pending = new PendingRequests();

  constructor(
    launch: StdioCommand,
    private readonly context: CaptureContext,
  ) {
    const { signal } = context;
    if (signal.aborted) throw outOfTime();
    this.child = startServer(launch);
    this.exited = new Promise((resolve) => {
      this.child.on("exit", () => resolve(true)).on("error", () => resolve(true));
    });
    this.child.on("error", (error) => this.pending.end(cannotStart(launch, error)));
    // A server that has gone cannot be written to. Its exit is what gets reported.
    this.child.stdin?.on("error", () => {});
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-8 * STDERR_KEPT);
    });
    void this.readUntilExit();
    this.watcher = setInterval(this.watchOutput, WATCH_EVERY_MS);
    signal.addEventListener("abort", this.onAbort);
    this.release = stopWithProcess(this.onInterrupt);
  }

  request(method: string, params?: JsonObject): Promise<Reply> {
    // npx or uvx may have a package to download, so the first answer has all of the check's time.
    const timeoutMs = this.stdout.hasAnswered ? (this.context.timeoutMs ?? LIMITS.requestMs) : undefined;
    const { call, reply } = this.pending.open(method, timeoutMs);
    this.write(envelope({ ...call, params }));
    return reply;
  }

  async notify(method: string): Promise<Reply> {
    this.write(envelope({ method }));
    return { kind: "other", message: "" };
  }

  /** Whether its standard error tells of a failure to read `method`. */
  hasFailedOn(method: string): boolean {
    return this.stderr.includes(method) && /error|exception|panic|invalid/i.test(this.stderr);
  }

  /** The end of what it wrote to standard error, after `hide` has blanked its secrets. */
  lastStderr(hide: (text: string) => string): string {
    return hide(stripVTControlCharacters(this.stderr)).trim().slice(-STDERR_KEPT);
  }

  /** Closes its input, as the protocol asks, and then sends signals. */
  async close(): Promise<void> {
    this.pending.end(new NetProblem("dropped", "The server was stopped."));
    this.child.stdin?.end();
    if (!(await within(EXIT_WAIT_MS, this.exited))) {
      signalServer(this.child, "SIGTERM");
      await within(2 * EXIT_WAIT_MS, this.exited);
    }
    this.kill();
    await this.exited;
    this.child.stdout?.destroy();
    this.child.stderr?.destroy();
    this.unhook();
  }

  private async readUntilExit(): Promise<void> {
    const reading = this.stdout
      .read(this.child.stdout as Readable)
      .catch((error: Problem) => this.pending.end(error));
    const closed = new Promise((resolve) => this.child.on("close", resolve));
    await this.exited;
    // Its last words may still be in the pipes, which a process that it left behind could hold open for ever.
    await within(EXIT_WAIT_MS, Promise.all([reading, closed]));
    const { exitCode, signalCode } = this.child;
    const how = signalCode ? `was ended by ${signalCode}` : `exited with status ${exitCode}`;
    this.pending.end(new NetProblem("dropped", `The server ${how} before it had answered.`));
  }

  /** Ends the wait early when what the server writes shows that no answer is coming. */
  private readonly watchOutput = (): void => {
    const text = this.stdout.unreadText();
    if (text === "") return;
    this.unreadSince ??= performance.now();
    const { waitMs, reason } = patienceWith(text, this.context.timeoutMs !== undefined);
    if (performance.now() - this.unreadSince > waitMs) this.pending.end(new Problem("NOT_MCP", reason));
  };

  private write(body: string): void {
    this.child.stdin?.write(`${body}\n`);
  }

  private readonly kill = (): void => signalServer(this.child, "SIGKILL");

  private readonly onAbort = (): void => this.pending.end(outOfTime());

  private readonly onInterrupt = (): void => {
    this.pending.end(new Problem("UPSTREAM_UNAVAILABLE", "The check was interrupted."));
    this.kill();
    this.unhook();
  };

  private unhook(): void {
    clearInterval(this.watcher);
    this.context.signal.removeEventListener("abort", this.onAbort);
    this.release();
  }
}

export function signalServer(child: ChildProcess, name: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, name);
    else child.kill(name);
  } catch {
    // No process of the group is left.
  }
}

export function startServer(launch: StdioCommand): ChildProcess {
  const { command, args = [], env, cwd } = launch;
  try {
    return spawn(command, args, {
      cwd,
      // The cast undoes Next's declaration that every environment has NODE_ENV.
      env: { ...getDefaultEnvironment(), ...env } as NodeJS.ProcessEnv,
      detached: HAS_GROUPS,
      windowsHide: true,
    });
  } catch (error) {
    throw cannotStart(launch, error as Error);
  }
}

export function cannotStart({ command, cwd }: StdioCommand, cause: NodeJS.ErrnoException): NetProblem {
  const reasons: Record<string, string> = {
    ENOENT:
      cwd && !existsSync(cwd)
        ? `its working folder ${cwd} does not exist`
        : "it was not found. Check the spelling, and that it is on PATH",
    EACCES: "it is not executable",
  };
  const reason = reasons[cause.code ?? ""] ?? cause.code;
  return new NetProblem(
    "unreachable",
    `The command ${JSON.stringify(command)} could not be started: ${reason}.`,
    { cause },
  );
}
