import { isProblem, Problem } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import { assemble, type Outcome } from "./assemble";
import { ChildChannel, type StdioCommand } from "./child";
import { handshakeProblem } from "./failure";
import { finding } from "./findings";
import {
  afterDiscovery,
  DISCOVER_PATIENCE_MS,
  type Greeting,
  HANDSHAKE_VERSIONS,
  isGreeting,
  sendInitialize,
  shakeHands,
  statelessGreeting,
  versionToOffer,
  withoutHandshake,
} from "./handshake";
import { within } from "./limits";
import { type Errand, readLists, requireToolsAnswer } from "./lists";
import { asksForLogin, type Channel, faultOf, type Reply } from "./reply";
import { Transcript } from "./transcript";
import type { McpCapture } from "./types";

export type { StdioCommand };

/** How long after its answer to initialize a server may still answer the server/discover sent before it. */
const OUT_OF_ORDER_MS = 200;
const SECRET_VARIABLE = /key|token|secret|pass|auth|credential|url|dsn/i;

/** Starts a local server, reads all that it lists and ends it. Only the command line may offer this. */
export async function captureStdio(launch: StdioCommand, errand: Errand): Promise<McpCapture> {
  const transcript = new Transcript();
  let child: ChildChannel | undefined;
  const start = async (): Promise<Channel> => {
    await child?.close();
    errand.progress(`${child ? "Restarting" : "Starting"} ${launch.command}`);
    child = new ChildChannel(launch, errand.signal);
    return transcript.watch(child);
  };
  try {
    const outcome = await list(await connect(start), errand);
    const noise = child?.isNoisy ? [finding("stdout-noise", "standard output")] : [];
    return { ...assemble("STDIO", outcome, noise), transcript: transcript.entries() };
  } catch (error) {
    const stderr = child?.lastStderr((text) => hideSecrets(text, secretsIn(launch)));
    if (!isProblem(error) || !stderr) throw error;
    throw new Problem(error.code, `${error.message} Its standard error ends:\n${stderr}`, { cause: error });
  } finally {
    await child?.close();
  }
}

async function connect(start: () => Promise<Channel>): Promise<Greeting | Reply> {
  const channel = await start();
  const stateless = withoutHandshake(channel);
  const discovering = stateless.request("server/discover");
  // Silence comes from a server that is slow to start, or from one that ignores what it does not know.
  const isSilent = !(await within(DISCOVER_PATIENCE_MS, discovering));
  const early = isSilent ? sendInitialize(channel, HANDSHAKE_VERSIONS[0]) : undefined;
  await Promise.race([discovering, early ?? discovering]);
  const discovery = await within(OUT_OF_ORDER_MS, discovering);
  if (!discovery) return shakeHands(channel, HANDSHAKE_VERSIONS[0], early);

  const greeting = statelessGreeting(stateless, discovery);
  // An initialize moves a server of both eras to the older one, and a slow start must not change the result.
  if (greeting) return early ? discoverAlone(await start()) : greeting;
  if (discovery.kind === "failed" && faultOf(discovery) === "unreachable") return discovery;

  const offer = versionToOffer(discovery);
  let outcome = await shakeHands(channel, early ? HANDSHAKE_VERSIONS[0] : offer, early);
  // Some servers exit, or refuse to go on, when the first message is anything but initialize.
  if (!isGreeting(outcome) && !asksForLogin(outcome) && isWorthRestarting(outcome)) {
    outcome = await shakeHands(await start(), offer);
  }
  return isGreeting(outcome) ? afterDiscovery(outcome, discovery) : outcome;
}

async function discoverAlone(channel: Channel): Promise<Greeting | Reply> {
  const stateless = withoutHandshake(channel);
  const discovery = await stateless.request("server/discover");
  return statelessGreeting(stateless, discovery) ?? discovery;
}

function isWorthRestarting(refusal: Reply): boolean {
  return refusal.kind === "error" || faultOf(refusal) === "dropped" || faultOf(refusal) === "timeout";
}

async function list(opened: Greeting | Reply, errand: Errand): Promise<Outcome> {
  if (!isGreeting(opened)) {
    if (asksForLogin(opened)) return { refusal: opened };
    throw handshakeProblem(opened);
  }
  const listings = await readLists(opened, errand);
  requireToolsAnswer(listings);
  return { greeting: opened, listings };
}

function secretsIn({ env = {} }: StdioCommand): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    SECRET_VARIABLE.test(name) && value.length > 5 ? value : [],
  );
}
