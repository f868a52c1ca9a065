import * as z from "zod";
import type { Problem } from "@/lib/core/problem";
import type { Json, JsonObject } from "@/lib/json/value";
import type { Visit } from "@/lib/subjects/subject";
import { handshakeProblem, isUnavailableStatus, unavailable } from "./failure";
import {
  afterDiscovery,
  DISCOVER_WAIT_MS,
  HANDSHAKE_VERSIONS,
  type Handshake,
  initializeSession,
  isHandshake,
  type Offer,
  STATELESS_VERSION,
  sendInitialize,
  statelessChannel,
  statelessHandshake,
  versionsIn,
  versionToOffer,
} from "./handshake";
import { HttpClient } from "./http-client";
import { within } from "./limits";
import { LIST_METHODS, listsToRead } from "./lists";
import { mayBeBusy, pauseAfter } from "./overlap";
import { asksForLogin, type Channel, faultOf, type Reply } from "./reply";
import { SseChannel } from "./sse";
import { StreamableChannel, sessionsClosingAt } from "./streamable";
import type { Transcript } from "./transcript";
import type { McpMode } from "./types";

/** It only ever starts a request early. Every decision is still taken from this check's own replies. */
const memorySchema = z
  .object({ lists: z.array(z.enum(LIST_METHODS)).optional(), offer: z.enum(HANDSHAKE_VERSIONS).optional() })
  .catch({});

/** Faults that any other request to the same URL would meet too. */
const FATAL_FAULTS = ["blocked", "unreachable", "tls", "size"];

export interface Connection {
  mode: McpMode;
  handshake: Handshake;
  memory: Json;
}

/** Finds the transport that an endpoint speaks, newest first, and owns every channel opened on the way. */
export class Negotiator {
  private readonly channels: { close(): void }[] = [];
  /** The last check's sessions, which a server that allows only one may still be counting. */
  private readonly closingSessions: Promise<void>[];

  constructor(
    private readonly endpoint: string,
    private readonly visit: Visit,
    private readonly transcript: Transcript,
    private readonly capabilities: JsonObject,
  ) {
    this.closingSessions = sessionsClosingAt(endpoint);
  }

  /** Resolves with a `Reply` when a login is needed. */
  async connect(): Promise<Connection | Reply> {
    const { lists = [], offer } = memorySchema.parse(this.visit.memory);
    this.visit.progress("Asking which protocol the server speaks");
    const stateless = statelessChannel(this.streamable(), this.capabilities);
    const discovering = stateless.request("server/discover");
    const started = new Map(lists.map((method) => [method, stateless.request(method)]));
    const startEarly = offer !== undefined || !(await within(DISCOVER_WAIT_MS, discovering));
    const early = startEarly ? this.initialize(offer ?? HANDSHAKE_VERSIONS[0]) : undefined;

    let discovery = await discovering;
    if (await this.waitOutOverlap(discovery, [...started.values(), ...(early ? [early.reply] : [])])) {
      discovery = await stateless.request("server/discover");
    }
    const handshake = statelessHandshake(withPrefetched(stateless, started), discovery);
    return handshake ? statelessConnection(handshake) : this.fallBack(discovery, early);
  }

  /** A fresh session, in place of one that the server has forgotten. */
  renew({ negotiatedVersion }: Handshake): Promise<Handshake | Reply> {
    const offer = HANDSHAKE_VERSIONS.find((version) => version === negotiatedVersion);
    return initializeSession(this.streamable(), this.offerOf(offer ?? HANDSHAKE_VERSIONS[0]));
  }

  close(): void {
    for (const channel of this.channels.splice(0)) channel.close();
  }

  /** Whether `reply` may be a refusal caused by requests of our own. If so, those have ended by now. */
  private async waitOutOverlap(reply: Reply, others: Promise<Reply>[]): Promise<boolean> {
    if (!mayBeBusy(reply)) return false;
    const anotherWon = (await Promise.all(others)).some(({ kind }) => kind === "result");
    if (!anotherWon && this.closingSessions.length === 0) return false;
    await Promise.all([...this.closingSessions, pauseAfter(reply, this.visit.signal)]);
    return true;
  }

  /** The early initialize if it is of use, or else a fresh one. A refusal that we may have caused is not final. */
  private async initializeAlone(offer: string, early: Attempt | undefined): Promise<Attempt> {
    const attempt = early?.offer === offer ? early : this.initialize(offer);
    const reply = await attempt.reply;
    if (reply.kind === "result" || asksForLogin(reply)) return attempt;
    const metClosingSession = reply.kind !== "failed" && this.closingSessions.length > 0;
    if (!metClosingSession && !(attempt === early && mayBeBusy(reply))) return attempt;
    await Promise.all([...this.closingSessions, pauseAfter(reply, this.visit.signal)]);
    return this.initialize(offer);
  }

  private async fallBack(discovery: Reply, early: Attempt | undefined): Promise<Connection | Reply> {
    if (discovery.http?.status === 429 || FATAL_FAULTS.includes(faultOf(discovery) ?? "")) {
      throw unavailable("server/discover", discovery);
    }
    const offer = versionToOffer(discovery);
    this.visit.progress("Opening a session");
    const { channel, reply } = await this.initializeAlone(offer, early);
    // A refused login gets this one initialize, and no other attempt.
    if (asksForLogin(discovery) && (await reply).kind !== "result") {
      return asksForLogin(await reply) && (await reply).http?.challenge ? reply : discovery;
    }
    const outcome = await initializeSession(channel, this.offerOf(offer), reply);
    if (isHandshake(outcome))
      return { mode: "SESSION", handshake: afterDiscovery(outcome, discovery), memory: { offer } };
    if (asksForLogin(outcome)) return outcome;
    if (versionsIn(outcome).includes(STATELESS_VERSION)) return this.discoverAgain();
    const problem = handshakeProblem(outcome, this.endpoint);
    if (!mayBeSse(outcome)) throw problem;
    return this.connectSse(offer, problem);
  }

  /** The refusal of initialize showed a stateless server, whose first discovery must have been a mishap. */
  private async discoverAgain(): Promise<Connection | Reply> {
    const channel = statelessChannel(this.streamable(), this.capabilities);
    const discovery = await channel.request("server/discover");
    const handshake = statelessHandshake(channel, discovery);
    if (handshake) return statelessConnection(handshake);
    if (asksForLogin(discovery)) return discovery;
    throw unavailable("server/discover", discovery);
  }

  /** `otherwise` is thrown if there turns out to be no stream. */
  private async connectSse(offer: string, otherwise: Problem): Promise<Connection | Reply> {
    this.visit.progress("Trying the older HTTP+SSE transport");
    const channel = new SseChannel(new HttpClient(this.endpoint, this.visit));
    this.channels.push(channel);
    const opening = await this.transcript.time(
      "GET",
      () => channel.open(),
      () => channel.isOpen,
    );
    if (asksForLogin(opening)) return opening;
    if (opening.kind === "failed" && faultOf(opening) === "blocked") throw opening.problem;
    if (!channel.isOpen) {
      // A stream that is down or blocked does not show that there is none.
      const isDown = isUnavailableStatus(opening) && opening.http?.status !== 406;
      throw isDown && otherwise.code === "NOT_MCP" ? unavailable("GET", opening) : otherwise;
    }
    const outcome = await initializeSession(this.transcript.watch(channel), this.offerOf(offer));
    if (isHandshake(outcome)) return { mode: "SSE", handshake: outcome, memory: { offer } };
    if (asksForLogin(outcome)) return outcome;
    throw unavailable("initialize", outcome);
  }

  private initialize(offer: string): Attempt {
    const channel = this.streamable();
    return { offer, channel, reply: sendInitialize(channel, this.offerOf(offer)) };
  }

  private offerOf(protocolVersion: string): Offer {
    return { protocolVersion, capabilities: this.capabilities };
  }

  private streamable(): Channel {
    const channel = new StreamableChannel(new HttpClient(this.endpoint, this.visit), this.transcript);
    this.channels.push(channel);
    return this.transcript.watch(channel);
  }
}

interface Attempt {
  offer: string;
  channel: Channel;
  reply: Promise<Reply>;
}

function statelessConnection(handshake: Handshake): Connection {
  const lists = listsToRead(handshake.capabilities).map(({ method }) => method);
  return { mode: "STATELESS", handshake, memory: { lists } };
}

/** Hands each first page that was asked for early to the first request for it. */
function withPrefetched(channel: Channel, started: Map<string, Promise<Reply>>): Channel {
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
