import { appendFileSync, existsSync, openSync } from "node:fs";
import path from "node:path";
import { localContext } from "@/lib/check/local-context";
import { secretsInVariables } from "@/lib/check/targets/secrets";
import type { Target } from "@/lib/check/targets/target";
import { addressTarget, commandTarget } from "@/lib/check/targets/typed";
import { bracedVariables } from "@/lib/clients/template";
import { GUARD_URL_VARIABLE } from "@/lib/clients/wrappers";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault } from "@/lib/core/read-text";
import { choosePin } from "@/lib/guard/choose-pin";
import type { Link, LinkEvents } from "@/lib/guard/link";
import { reporter, warn } from "@/lib/guard/log";
import { Pinned } from "@/lib/guard/pinned";
import { relay } from "@/lib/guard/relay";
import type { Withheld } from "@/lib/guard/report";
import { LockFile } from "@/lib/lock/file";
import type { Pin } from "@/lib/lock/format";
import { describePolicy } from "@/lib/policy/describe";
import { DEFAULT_POLICY_FILE, findPolicy } from "@/lib/policy/load";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { withEnvironment } from "../targets/environment";
import { withHeaders } from "../targets/headers";

type GuardOptions = LockOptions & { log?: string };

/** Speaks MCP on standard input and output, in front of one pinned server. Nothing starts without its pin. */
export async function guard(url: string | undefined, options: GuardOptions): Promise<ExitStatus> {
  const lock = new LockFile(options.lock);
  const lockFile = path.resolve(options.lock);
  const target = await targetOf(url, options);
  const pin = await choosePin(lock, options.name, target.source ?? undefined);
  // The client chooses the working folder, so the policy is looked for beside the lock file first.
  const besideLock = path.join(lock.folder, DEFAULT_POLICY_FILE);
  const policy = await findPolicy(options.policy ?? (existsSync(besideLock) ? besideLock : undefined));
  const secrets = secretsOf(target, pin);
  const pinned = new Pinned(pin, { policy: policy?.rules, secrets });
  const report = reporter({ lockFile });
  const log = options.log === undefined ? undefined : openLog(options.log);
  if (policy) warn(describePolicy(policy));

  const reason = await relay({
    input: process.stdin,
    output: process.stdout,
    connect: await connector(target, pinned, options),
    stopped: new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
    }),
    pinned,
    lockFile,
    secrets,
    warn,
    onWithheld(event, refusal) {
      report(event, refusal);
      log?.(event);
    },
  });
  if (reason === null) return EXIT.fine;
  warn(reason);
  return EXIT.unreachable;
}

async function targetOf(url: string | undefined, options: GuardOptions): Promise<Target> {
  const { command } = options;
  const address = url ?? (command.length > 0 ? undefined : process.env[GUARD_URL_VARIABLE]);
  if ((address === undefined) === (command.length === 0))
    throw invalidRequest("Give the guard one server: a URL, or -- and a command.");
  if (address === undefined && options.header)
    throw invalidRequest("--header is for a URL. A local command takes --env.");
  const target =
    address === undefined
      ? commandTarget(command, process.cwd(), {})
      : await addressTarget("mcp", filled(address));
  // The client meant the guard's environment for the server.
  const ready = withEnvironment(
    address === undefined ? [target] : withHeaders([target], options.header, filled),
    { ...options, inheritEnv: true },
  );
  return ready[0] as Target;
}

/** Fills in `${NAME}` and `${NAME:-default}`, for the clients that cannot. */
function filled(text: string): string {
  const parts = bracedVariables(text).map((part) => {
    if (typeof part === "string" || part.kind !== "env") return part;
    const value = process.env[part.name] || part.fallback;
    if (value === undefined)
      throw invalidRequest(`${part.name} is not set, and the server's URL or a header needs it.`);
    return value;
  });
  return parts.join("");
}

function secretsOf({ secrets }: Target, { source }: Pin): string[] {
  const names = "env" in source ? source.env : [];
  return [
    ...secrets,
    ...secretsInVariables(Object.fromEntries(names.map((name) => [name, process.env[name]]))),
  ];
}

async function connector(
  { access }: Target,
  pinned: Pinned,
  { allowHost: allowHosts }: GuardOptions,
): Promise<(events: LinkEvents) => Link> {
  if ("launch" in access) {
    const { localLink } = await import("@/lib/guard/local-link");
    return (events) => localLink(access.launch, events);
  }
  const { address, headers } = access as Extract<Target["access"], { address: string }>;
  const [{ Endpoint }, { RemoteLink }, { net }] = await Promise.all([
    import("@/lib/guard/endpoint"),
    import("@/lib/guard/remote-link"),
    localContext([address], { allowHosts }),
  ]);
  const { redirectOrigin } = pinned.snapshot;
  return (events) =>
    new RemoteLink(new Endpoint({ address, headers, net, redirectOrigin, allowHosts }), events);
}

function openLog(file: string): (event: Withheld) => void {
  const fault = (error: unknown): string => `The log ${file} could not be written: ${fileFault(error)}.`;
  let descriptor: number;
  try {
    descriptor = openSync(file, "a", 0o600);
  } catch (error) {
    throw invalidRequest(fault(error));
  }
  return (event) => {
    try {
      appendFileSync(descriptor, `${JSON.stringify(event)}\n`);
    } catch (error) {
      warn(fault(error));
    }
  };
}
