import { z } from "zod";
import type { Visit } from "@/lib/inspection/subject";
import type { Json } from "@/lib/json/value";
import { handshakeProblem, unavailable } from "./failure";
import {
  afterDiscovery,
  DISCOVER_PATIENCE_MS,
  type Greeting,
  HANDSHAKE_VERSIONS,
  isGreeting,
  STATELESS_VERSION,
  sendInitialize,
  shakeHands,
  statelessGreeting,
  versionsIn,
  versionToOffer,
  withoutHandshake,
} from "./handshake";
import { within } from "./limits";
import { Link } from "./link";
import { LIST_METHODS, listsToRead } from "./lists";
import { asksForLogin, type Channel, faultOf, type Reply, wasBusy } from "./reply";
import { SseChannel } from "./sse";
import { StreamableChannel } from "./streamable";
import type { Transcript } from "./transcript";
import type { McpMode } from "./types";

/** It only ever starts a request early. Every decision is still taken from this check's own replies. */
const memorySchema = z
  .object({ lists: z.array(z.enum(LIST_METHODS)).optional(), offer: z.enum(HANDSHAKE_VERSIONS).optional() })
  .catch({});

/** Faults that any other request to the same URL would meet too. */
const HOPELESS = ["blocked", "unreachable", "tls", "redirect", "size"];

export interface Connection {
  mode: McpMode;
  greeting: Greeting;
  memory: Json;
}

/** Finds the transport that an endpoint speaks, newest first, and owns every channel opened on the way. */
export class Negotiator {
  private readonly channels: { close(): void }[] = [];

  constructor(
    private readonly endpoint: string,
    private readonly visit: Visit,
    private readonly transcript: Transcript,
  ) {}

  /** Resolves with a `Reply` when a login is needed. */
  async connect(): Promise<Connection | Reply> {
    const { lists = [], offer } = memorySchema.parse(this.visit.memory);
    this.visit.progress("Asking which protocol the server speaks");
    const stateless = withoutHandshake(this.streamable());
    const discovering = stateless.request("server/discover");
    const channel = withHeadStart(stateless, lists);
    const hurry = offer !== undefined || !(await within(DISCOVER_PATIENCE_MS, discovering));
    const early = hurry ? this.initialize(offer ?? HANDSHAKE_VERSIONS[0]) : undefined;

    const discovery = await discovering;
    const greeting = statelessGreeting(channel, discovery);
    return greeting ? statelessConnection(greeting) : this.fallBack(discovery, early);
  }

  /** A fresh session, in place of one that the server has forgotten. */
  renew({ negotiatedVersion }: Greeting): Promise<Greeting | Reply> {
    const offer = HANDSHAKE_VERSIONS.find((version) => version === negotiatedVersion);
    return shakeHands(this.streamable(), offer ?? HANDSHAKE_VERSIONS[0]);
  }

  close(): void {
    for (const channel of this.channels.splice(0)) channel.close();
  }

  private async fallBack(discovery: Reply, early: Attempt | undefined): Promise<Connection | Reply> {
    if (discovery.http?.status === 429 || HOPELESS.includes(faultOf(discovery) ?? "")) {
      throw unavailable("server/discover", discovery);
    }
    const offer = versionToOffer(discovery);
    this.visit.progress("Opening a session");
    const usable = early?.offer === offer && !wasBusy(await early.reply);
    const { channel, reply } = usable ? early : this.initialize(offer);
    // A refused login gets this one initialize, and no other attempt.
    if (asksForLogin(discovery) && (await reply).kind !== "result") {
      return asksForLogin(await reply) && (await reply).http?.challenge ? reply : discovery;
    }
    const outcome = await shakeHands(channel, offer, reply);
    if (isGreeting(outcome))
      return { mode: "SESSION", greeting: afterDiscovery(outcome, discovery), memory: { offer } };
    if (asksForLogin(outcome)) return outcome;
    if (versionsIn(outcome).includes(STATELESS_VERSION)) return this.discoverAgain();
    const connection = mayBeSse(outcome) ? await this.connectSse(offer) : undefined;
    if (connection) return connection;
    throw handshakeProblem(outcome, this.endpoint);
  }

  /** The refusal of initialize showed a stateless server, whose first discovery must have been a mishap. */
  private async discoverAgain(): Promise<Connection | Reply> {
    const channel = withoutHandshake(this.streamable());
    const discovery = await channel.request("server/discover");
    const greeting = statelessGreeting(channel, discovery);
    if (greeting) return statelessConnection(greeting);
    if (asksForLogin(discovery)) return discovery;
    throw unavailable("server/discover", discovery);
  }

  private async connectSse(offer: string): Promise<Connection | Reply | undefined> {
    this.visit.progress("Trying the older HTTP+SSE transport");
    const channel = new SseChannel(new Link(this.endpoint, this.visit));
    this.channels.push(channel);
    const opening = await this.transcript.time(
      "GET",
      () => channel.open(),
      () => channel.isOpen,
    );
    if (asksForLogin(opening)) return opening;
    if (opening.kind === "failed" && faultOf(opening) === "blocked") throw opening.problem;
    if (!channel.isOpen) return undefined;
    const outcome = await shakeHands(this.transcript.watch(channel), offer);
    if (isGreeting(outcome)) return { mode: "SSE", greeting: outcome, memory: { offer } };
    if (asksForLogin(outcome)) return outcome;
    throw unavailable("initialize", outcome);
  }

  private initialize(offer: string): Attempt {
    const channel = this.streamable();
    return { offer, channel, reply: sendInitialize(channel, offer) };
  }

  private streamable(): Channel {
    const channel = new StreamableChannel(new Link(this.endpoint, this.visit), this.transcript);
    this.channels.push(channel);
    return this.transcript.watch(channel);
  }
}

interface Attempt {
  offer: string;
  channel: Channel;
  reply: Promise<Reply>;
}

function statelessConnection(greeting: Greeting): Connection {
  const lists = listsToRead(greeting.capabilities).map(({ method }) => method);
  return { mode: "STATELESS", greeting, memory: { lists } };
}

/** Asks for the first page of each list now, and hands that reply to the first request for it. */
function withHeadStart(channel: Channel, methods: string[]): Channel {
  const started = new Map(methods.map((method) => [method, channel.request(method)]));
  return {
    ...channel,
    request(method, params) {
      const reply = started.get(method);
      started.delete(method);
      return reply ?? channel.request(method, params);
    },
  };
}

function mayBeSse(refusal: Reply): boolean {
  const status = refusal.http?.status ?? 200;
  if (refusal.kind === "failed") return faultOf(refusal) === "dropped";
  return status !== 403 && status !== 429 && (refusal.kind === "other" || status >= 400);
}
