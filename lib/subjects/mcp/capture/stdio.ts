import { isProblem, Problem } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import type { JsonObject } from "@/lib/json/value";
import { assemble, type Conversation } from "./assemble";
import { readWithBasicView } from "./basic-view";
import { ChildChannel, type StdioCommand } from "./child";
import { handshakeProblem } from "./failure";
import { finding } from "./findings";
import {
  afterDiscovery,
  DISCOVER_WAIT_MS,
  HANDSHAKE_VERSIONS,
  type Handshake,
  initializeSession,
  isHandshake,
  sendInitialize,
  statelessChannel,
  statelessHandshake,
  versionToOffer,
} from "./handshake";
import { within } from "./limits";
import { requireToolsAnswer } from "./lists";
import { asksForLogin, type Channel, faultOf, type Reply } from "./reply";
import { readSettledLists } from "./settle";
import { Transcript } from "./transcript";
import type { CaptureContext, McpCapture } from "./types";

export type { StdioCommand };

/** How long after its answer to initialize a server may still answer the server/discover sent before it. */
const OUT_OF_ORDER_MS = 200;
const SECRET_VARIABLE = /key|token|secret|pass|auth|credential|url|dsn/i;

/** Starts a local server, reads all that it lists and ends it. Only the command line may offer this. */
export function captureStdio(launch: StdioCommand, context: CaptureContext): Promise<McpCapture> {
  return readWithBasicView(context.memory, (capabilities) => converse(launch, context, capabilities));
}

async function converse(
  launch: StdioCommand,
  context: CaptureContext,
  capabilities: JsonObject,
): Promise<McpCapture> {
  const transcript = new Transcript();
  let child: ChildChannel | undefined;
  const start = async (): Promise<Started> => {
    await child?.close();
    context.progress(`${child ? "Restarting" : "Starting"} ${launch.command}`);
    child = new ChildChannel(launch, context);
    return { child, channel: transcript.watch(child) };
  };
  try {
    const conversation = await list(await connect(start, capabilities), context);
    const { isMisframed, hasNoise } = child?.stdout ?? {};
    const rule = isMisframed ? "stdout-misframed" : hasNoise && "stdout-noise";
    const findings = rule ? [finding(rule, "standard output")] : [];
    return { ...assemble("STDIO", conversation, findings), transcript: transcript.entries() };
  } catch (error) {
    throw isProblem(error) && child ? withOutput(error, child, launch) : error;
  } finally {
    await child?.close();
  }
}

function withOutput(problem: Problem, child: ChildChannel, launch: StdioCommand): Problem {
  const hide = (text: string): string => hideSecrets(text, secretsIn(launch));
  const quotes = Object.entries({ output: child.stdout.unreadText(hide), error: child.lastStderr(hide) })
    .filter(([, text]) => text !== "")
    .map(([stream, text]) => `Its standard ${stream} ends:\n${text}`);
  if (quotes.length === 0) return problem;
  return new Problem(problem.code, `${problem.message} ${quotes.join("\n")}`, { cause: problem });
}

interface Started {
  child: ChildChannel;
  channel: Channel;
}

async function connect(start: () => Promise<Started>, capabilities: JsonObject): Promise<Handshake | Reply> {
  const { child, channel } = await start();
  const newest = { protocolVersion: HANDSHAKE_VERSIONS[0], capabilities };
  const stateless = statelessChannel(channel, capabilities);
  const discovering = stateless.request("server/discover");
  // Silence comes from a server that is slow to start, or from one that ignores what it does not know.
  const isSilent = !(await within(DISCOVER_WAIT_MS, discovering));
  // A server of both eras stays stateless when initialize carries the stateless `_meta`. Others ignore that.
  const early = isSilent ? sendInitialize(stateless, newest) : undefined;
  if (early && !(await answersUnlessStuck(child, Promise.race([discovering, early]))))
    return initializeSession((await start()).channel, newest);
  const discovery = await within(OUT_OF_ORDER_MS, discovering);
  if (!discovery) return initializeSession(channel, newest, early);

  const handshake = statelessHandshake(stateless, discovery);
  if (handshake) return handshake;
  if (discovery.kind === "failed" && faultOf(discovery) !== "dropped") return discovery;

  const offer = { protocolVersion: versionToOffer(discovery), capabilities };
  const isEarlyTaken = (await early)?.kind === "result";
  let outcome = await (isEarlyTaken
    ? initializeSession(channel, newest, early)
    : initializeSession(channel, offer));
  // Some servers exit, or refuse to go on, when the first message is anything but initialize.
  if (!isHandshake(outcome) && !asksForLogin(outcome) && isWorthRestarting(outcome)) {
    outcome = await initializeSession((await start()).channel, offer);
  }
  return isHandshake(outcome) ? afterDiscovery(outcome, discovery) : outcome;
}

/** Some servers log an error about server/discover and then read no more. Mere silence may be a slow start. */
async function answersUnlessStuck(child: ChildChannel, answer: Promise<Reply>): Promise<boolean> {
  for (;;) {
    const hasFailed = child.hasFailedOn("server/discover");
    if (await within(DISCOVER_WAIT_MS, answer)) return true;
    if (hasFailed) return false;
  }
}

function isWorthRestarting(refusal: Reply): boolean {
  return refusal.kind === "error" || faultOf(refusal) === "dropped" || faultOf(refusal) === "timeout";
}

async function list(opened: Handshake | Reply, context: CaptureContext): Promise<Conversation> {
  if (!isHandshake(opened)) {
    if (asksForLogin(opened)) return { refusal: opened };
    throw handshakeProblem(opened);
  }
  const listings = await readSettledLists(opened, context, { isLocal: true });
  requireToolsAnswer(listings);
  return { handshake: opened, listings };
}

function secretsIn({ env = {} }: StdioCommand): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    SECRET_VARIABLE.test(name) && value.length > 5 ? value : [],
  );
}
