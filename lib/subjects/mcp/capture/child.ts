import { isUtf8 } from "node:buffer";
import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import type { JsonObject } from "@/lib/json/value";
import { NetProblem } from "@/lib/net/problem";
import { byteBudget, checkMessageSize, outOfTime, within } from "./limits";
import { answerer, envelope, isResponse, notUtf8, readStreamed } from "./messages";
import type { Channel, Reply } from "./reply";
import { Switchboard } from "./switchboard";

export interface StdioCommand {
  command: string;
  args?: string[];
  /** Added to the few variables that the official SDK passes on, such as PATH and HOME. */
  env?: Record<string, string>;
  cwd?: string;
}

/** npx or uvx may have a package to download before the first answer. */
const START_MS = 60_000;
const EXIT_WAIT_MS = 500;
const STDERR_KEPT = 600;
const NEWLINE = 0x0a;
const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** Launchers start the real server as a child of their own, which only a signal to the whole group reaches. */
const HAS_GROUPS = process.platform !== "win32";

/** A local server, spoken to in lines of JSON over its standard input and output. */
export class ChildChannel implements Channel {
  /** Whether standard output held anything besides protocol messages. */
  isNoisy = false;
  private stderr = "";
  private hasAnswered = false;
  private readonly child: ChildProcess;
  private readonly exited: Promise<true>;
  private readonly switchboard = new Switchboard();
  private readonly onMessages = answerer((body) => this.write(body));

  constructor(
    launch: StdioCommand,
    private readonly signal: AbortSignal,
  ) {
    if (signal.aborted) throw outOfTime();
    this.child = start(launch);
    this.exited = new Promise((resolve) => {
      this.child.on("exit", () => resolve(true)).on("error", () => resolve(true));
    });
    this.child.on("error", (error) => this.switchboard.end(cannotStart(launch, error)));
    // A server that has gone cannot be written to. Its exit is what gets reported.
    this.child.stdin?.on("error", () => {});
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-8 * STDERR_KEPT);
    });
    void this.readUntilExit();
    signal.addEventListener("abort", this.onAbort);
    process.on("exit", this.kill);
    for (const name of INTERRUPTS) process.on(name, this.onInterrupt);
  }

  request(method: string, params?: JsonObject): Promise<Reply> {
    const { call, reply } = this.switchboard.open(method, this.hasAnswered ? LIMITS.requestMs : START_MS);
    this.write(envelope({ ...call, params }));
    return reply;
  }

  async notify(method: string): Promise<Reply> {
    this.write(envelope({ method }));
    return { kind: "other", message: "" };
  }

  /** The end of what it wrote to standard error, after `hide` has had its turn. */
  lastStderr(hide: (text: string) => string): string {
    return hide(stripVTControlCharacters(this.stderr)).trim().slice(-STDERR_KEPT);
  }

  /** Closes its input, as the protocol asks, and then insists. */
  async close(): Promise<void> {
    this.switchboard.end(new NetProblem("dropped", "The server was stopped."));
    this.child.stdin?.end();
    if (!(await within(EXIT_WAIT_MS, this.exited))) {
      this.send("SIGTERM");
      await within(2 * EXIT_WAIT_MS, this.exited);
    }
    this.kill();
    await this.exited;
    this.child.stdout?.destroy();
    this.child.stderr?.destroy();
    this.unhook();
  }

  private async readUntilExit(): Promise<void> {
    const reading = this.readLines().catch((error: Problem) => this.switchboard.end(error));
    const closed = new Promise((resolve) => this.child.on("close", resolve));
    await this.exited;
    // Its last words may still be in the pipes, which a process that it left behind could hold open for ever.
    await within(EXIT_WAIT_MS, Promise.all([reading, closed]));
    const { exitCode, signalCode } = this.child;
    const how = signalCode ? `was ended by ${signalCode}` : `exited with status ${exitCode}`;
    this.switchboard.end(new NetProblem("dropped", `The server ${how} before it had answered.`));
  }

  private async readLines(): Promise<void> {
    const spend = byteBudget();
    let line: Buffer[] = [];
    let size = 0;
    for await (let chunk of this.child.stdout ?? []) {
      spend(chunk.length);
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
        checkMessageSize(size + end);
        this.receive(Buffer.concat([...line, chunk.subarray(0, end)]));
        [line, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      line.push(chunk);
      size += chunk.length;
      checkMessageSize(size);
    }
    this.receive(Buffer.concat(line));
  }

  private receive(bytes: Buffer): void {
    const line = bytes.toString();
    // A structured log line may have an `id`, a `method` or a `result` of its own.
    const messages = readStreamed(line).filter(
      ({ value }) => "jsonrpc" in value || ("id" in value && !("level" in value)),
    );
    // A log line may be in any encoding, but a message may not.
    if (messages.length > 0 && !isUtf8(bytes)) throw notUtf8();
    this.isNoisy ||= messages.length === 0 && line.trim() !== "";
    this.hasAnswered ||= messages.some(isResponse);
    this.onMessages(messages);
    this.switchboard.receive(messages);
  }

  private write(body: string): void {
    this.child.stdin?.write(`${body}\n`);
  }

  private send(name: NodeJS.Signals): void {
    try {
      if (HAS_GROUPS && this.child.pid) process.kill(-this.child.pid, name);
      else this.child.kill(name);
    } catch {
      // No process of the group is left.
    }
  }

  private readonly kill = (): void => this.send("SIGKILL");

  private readonly onAbort = (): void => this.switchboard.end(outOfTime());

  /** Ctrl-C does not reach a group of its own. Unless someone else handles the signal, it then takes its course. */
  private readonly onInterrupt = (name: NodeJS.Signals): void => {
    this.switchboard.end(new Problem("UPSTREAM_UNAVAILABLE", "The check was interrupted."));
    this.kill();
    this.unhook();
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };

  private unhook(): void {
    this.signal.removeEventListener("abort", this.onAbort);
    process.off("exit", this.kill);
    for (const name of INTERRUPTS) process.off(name, this.onInterrupt);
  }
}

function start(launch: StdioCommand): ChildProcess {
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

function cannotStart({ command, cwd }: StdioCommand, cause: NodeJS.ErrnoException): NetProblem {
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
