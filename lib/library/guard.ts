import path from "node:path";
import { invalidRequest } from "@/lib/core/problem";
import type { Withheld } from "@/lib/guard/report";
import type { GuardedTransport, McpTransport } from "@/lib/guard/transport";
import type { Pin } from "@/lib/lock/format";
import type { Policy } from "@/lib/policy/schema";
import { loadSubject } from "@/lib/subjects";
import { rejectingWithProblem } from "./call";
import type { McpInspection } from "./inspect";

export interface GuardOptions {
  /** The lock file. Default: `agentprint.lock.json`. */
  lock?: string;
  /** The pin's name, which for a URL is that URL. Needed when the lock file pins several MCP servers. */
  name?: string;
  /** In place of a lock file: a reviewed result of `inspectMcp`. */
  pin?: McpInspection;
  /** A policy, or the name of its file. */
  policy?: Policy | string;
  /** Told of each thing that is withheld. By default a line goes to standard error. */
  onWithheld?(event: Withheld): void;
}

/**
 * Wraps a client transport of either generation of the MCP SDK, so that it passes only the definitions that
 * match a pin, and refuses calls to any other. It rejects when there is no pin. Tool results are not read.
 *
 * @example
 * const transport = new StreamableHTTPClientTransport(new URL(url));
 * await client.connect(await guard(transport, { lock: "agentprint.lock.json", name: url }));
 */
export function guard<T extends McpTransport>(
  transport: T,
  options: GuardOptions = {},
): Promise<GuardedTransport<T>> {
  return rejectingWithProblem(async () => {
    if (typeof transport?.send !== "function") throw invalidRequest("guard() takes an MCP client transport.");
    if (options.pin && options.lock) throw invalidRequest("Give guard() either a pin or a lock file.");
    const [{ guardTransport }, { Pinned }, { loadPolicy }] = await Promise.all([
      import("@/lib/guard/transport"),
      import("@/lib/guard/pinned"),
      import("@/lib/policy/load"),
    ]);
    const lockFile = path.resolve(options.lock ?? "agentprint.lock.json");
    const pin =
      "pin" in options && !options.lock ? await pinOf(options) : await pinIn(lockFile, options.name);
    const policy = options.policy === undefined ? undefined : await loadPolicy(options.policy);
    return guardTransport(transport, {
      pinned: new Pinned(pin, { policy, isParsed: true }),
      lockFile: options.pin ? undefined : lockFile,
      onWithheld: options.onWithheld,
    });
  });
}

async function pinIn(file: string, name: string | undefined): Promise<Pin> {
  const [{ choosePin }, { LockFile }] = await Promise.all([
    import("@/lib/guard/choose-pin"),
    import("@/lib/lock/file"),
  ]);
  return choosePin(new LockFile(file), name);
}

async function pinOf({ pin: result, name }: GuardOptions): Promise<Pin> {
  const subject = await loadSubject("mcp");
  const snapshot = result?.kind === "mcp" && result.surfaceHash ? subject.snapshotOfResult(result) : null;
  if (!snapshot)
    throw invalidRequest(
      "The pin must be a whole result of inspectMcp(): not partial, and not behind a login.",
    );
  const address = result?.endpoint ?? "the server";
  const surfaceHash = subject.surfaceHash(snapshot);
  return {
    kind: "mcp",
    name: name ?? address,
    source: { address },
    surfaceHash,
    accepted: [],
    snapshot: snapshot as Pin["snapshot"],
  };
}
