import { Problem } from "@/lib/core/problem";
import type { Finding } from "@/lib/core/shapes";
import { VERSION } from "@/lib/core/version";
import { clip } from "@/lib/core/wording";
import { asObject, asString, isObject, type Json, type JsonObject, stringsOf } from "@/lib/json/value";
import { unavailable } from "./failure";
import { finding } from "./findings";
import {
  asksForLogin,
  type Channel,
  INVALID_PARAMS,
  messageOf,
  outcomeOf,
  type Reply,
  type ResultReply,
  wasAccepted,
} from "./reply";

export const STATELESS_VERSION = "2026-07-28";
/** Newest first. Spelled out, as importing the SDK for them would slow the command's start. */
export const HANDSHAKE_VERSIONS = [
  "2025-11-25",
  "2025-06-18",
  "2025-03-26",
  "2024-11-05",
  "2024-10-07",
] as const;
/** How long server/discover may go unanswered before initialize is sent beside it. */
export const DISCOVER_WAIT_MS = 3000;

export const SERVER_INFO_KEY = "io.modelcontextprotocol/serverInfo";

const CLIENT_INFO = { name: "agentprint", version: VERSION };
/** A header mismatch and a missing client capability: only a stateless server sends these. */
const STATELESS_REFUSALS = [-32020, -32021];
const UNSUPPORTED_VERSION = -32022;
/** How servers with a strict parser refuse a capability that is newer than they are. */
const UNPARSED_WORDS =
  /capabilit|elicitation|extensions|(unrecogni[sz]ed|unknown) (field|key|propert)|deserializ|invalid message format/i;
const FIRST_REVISION_CAPABILITIES = { roots: { listChanged: true }, sampling: {} };

/** An open conversation, and what the server said of itself on opening it. */
export interface Handshake {
  channel: Channel;
  reply: ResultReply;
  stateless: boolean;
  negotiatedVersion: string | null;
  supportedVersions: string[];
  serverInfo: Json;
  capabilities: Json;
  instructions: Json;
  findings: Finding[];
}

export function isHandshake(outcome: Handshake | Reply): outcome is Handshake {
  return "channel" in outcome;
}

/** The same channel, with the `_meta` that stands in for a handshake on every request. */
export function statelessChannel(channel: Channel, capabilities: JsonObject): Channel {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": STATELESS_VERSION,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
  };
  channel.agree?.(STATELESS_VERSION);
  return { ...channel, request: (method, params) => channel.request(method, { ...params, _meta }) };
}

/** The versions that a discovery result, or the refusal of a version, names. */
export function versionsIn(reply: Reply): string[] {
  if (reply.kind === "result") return stringsOf(asObject(reply.result)?.supportedVersions);
  return reply.kind === "error" ? stringsOf(asObject(reply.data)?.supported) : [];
}

/** The handshake in a reply to server/discover, if it is one from a stateless server. */
export function statelessHandshake(channel: Channel, reply: Reply): Handshake | undefined {
  if (reply.kind !== "result") return undefined;
  const result = asObject(reply.result) ?? {};
  const supportedVersions = versionsIn(reply);
  const forgotVersions =
    supportedVersions.length === 0 && isObject(result.capabilities) && !result.protocolVersion;
  if (!supportedVersions.includes(STATELESS_VERSION) && !forgotVersions) return undefined;
  return {
    channel,
    reply,
    stateless: true,
    negotiatedVersion: STATELESS_VERSION,
    supportedVersions,
    serverInfo: asObject(result._meta)?.[SERVER_INFO_KEY] ?? result.serverInfo ?? null,
    capabilities: result.capabilities ?? null,
    instructions: result.instructions ?? null,
    findings: [
      ...(reply.findings ?? []),
      ...statelessFaults("server/discover", result),
      ...missing("server/discover", {
        capabilities: isObject(result.capabilities),
        supportedVersions: !forgotVersions,
      }),
    ],
  };
}

/** The version to offer in initialize after this reply to server/discover. Throws if it rules initialize out. */
export function versionToOffer(discovery: Reply): string {
  const code = discovery.kind === "error" ? discovery.code : 0;
  const named = versionsIn(discovery);
  const shared = HANDSHAKE_VERSIONS.find((version) => named.includes(version));
  if (STATELESS_REFUSALS.includes(code)) throw unavailable("server/discover", discovery);
  if (!shared && named.length > 0 && (code === UNSUPPORTED_VERSION || discovery.kind === "result")) {
    const ours = [STATELESS_VERSION, ...HANDSHAKE_VERSIONS].join(", ");
    throw new Problem(
      "UPSTREAM_UNAVAILABLE",
      `No protocol version could be agreed. The server names ${clip(named.join(", "))}; Agentprint speaks ${ours}.`,
    );
  }
  return shared ?? HANDSHAKE_VERSIONS[0];
}

/** What the client proposes in initialize. */
export interface Offer {
  protocolVersion: string;
  capabilities: JsonObject;
}

export function sendInitialize(channel: Channel, offer: Offer): Promise<Reply> {
  return channel.request("initialize", { ...offer, clientInfo: CLIENT_INFO });
}

/** Runs the handshake of 2025-11-25 and earlier, or returns the reply that ended it. */
export async function initializeSession(
  channel: Channel,
  offer: Offer,
  sent: Reply | Promise<Reply> = sendInitialize(channel, offer),
): Promise<Handshake | Reply> {
  const reply = await sent;
  if (reply.kind !== "result") {
    const next = nextOffer(reply, offer);
    return next ? initializeSession(channel, next) : reply;
  }
  const { protocolVersion, capabilities, serverInfo, instructions } = asObject(reply.result) ?? {};
  if (!protocolVersion && !capabilities && !serverInfo) return reply;
  const version = asString(protocolVersion) ?? null;
  const isKnown = HANDSHAKE_VERSIONS.some((known) => known === version);
  channel.agree?.(version && isKnown ? version : offer.protocolVersion);
  const receipt = await channel.notify("notifications/initialized");
  if (asksForLogin(receipt)) return receipt;
  channel.listen?.();

  const findings = [
    ...(reply.findings ?? []),
    ...missing("initialize", {
      protocolVersion: version !== null,
      capabilities: isObject(capabilities),
      "serverInfo/name": typeof asObject(serverInfo)?.name === "string",
      "serverInfo/version": typeof asObject(serverInfo)?.version === "string",
    }),
  ];
  if (version !== null && !isKnown) {
    findings.push(finding("protocol-version-unknown", "initialize", "/result/protocolVersion", version));
  }
  if (!wasAccepted(receipt)) {
    findings.push(finding("initialized-refused", "notifications/initialized", "", outcomeOf(receipt)));
  }
  return {
    channel,
    reply,
    stateless: false,
    negotiatedVersion: version,
    supportedVersions: version === null ? [] : [version],
    serverInfo: serverInfo ?? null,
    capabilities: capabilities ?? null,
    instructions: instructions ?? null,
    findings,
  };
}

/** A more modest offer, if the refusal suggests that one would be taken. */
function nextOffer(refusal: Reply, offer: Offer): Offer | undefined {
  if (asksForLogin(refusal)) return undefined;
  const protocolVersion = olderVersion(refusal, offer.protocolVersion);
  if (protocolVersion) return { ...offer, protocolVersion };
  const isUnparsed =
    (refusal.kind === "error" && refusal.code === INVALID_PARAMS) || UNPARSED_WORDS.test(messageOf(refusal));
  if (!isUnparsed || Object.keys(offer.capabilities).length === 0) return undefined;
  return { ...offer, capabilities: "elicitation" in offer.capabilities ? FIRST_REVISION_CAPABILITIES : {} };
}

/** A server should counter with a version of its own, but some refuse the offer instead. */
function olderVersion(refusal: Reply, offer: string): string | undefined {
  const named = versionsIn(refusal);
  const older = HANDSHAKE_VERSIONS.filter((version) => version < offer);
  if (named.length > 0) return older.find((version) => named.includes(version));
  return /protocol.?version/i.test(messageOf(refusal)) ? older[0] : undefined;
}

/** Adds to a handshake's handshake what the server's reply to server/discover showed. */
export function afterDiscovery(handshake: Handshake, discovery: Reply): Handshake {
  const status = discovery.http?.status ?? 200;
  const mishandled = discovery.kind === "failed" || status >= 500 || status === 401 || status === 403;
  const faults = mishandled ? [finding("discover-mishandled", "server/discover")] : [];
  return {
    ...handshake,
    supportedVersions: [...new Set([...versionsIn(discovery), ...handshake.supportedVersions])],
    findings: [...handshake.findings, ...faults],
  };
}

/** What 2026-07-28 requires of a discovery result and of every page of a list. */
export function statelessFaults(method: string, result: JsonObject): Finding[] {
  return missing(method, {
    resultType: typeof result.resultType === "string",
    ttlMs: Number.isInteger(result.ttlMs),
    cacheScope: result.cacheScope === "public" || result.cacheScope === "private",
  });
}

export function missing(method: string, present: Record<string, boolean>): Finding[] {
  return Object.keys(present)
    .filter((path) => !present[path])
    .map((path) => finding("protocol-member-missing", method, `/result/${path}`, path.replace("/", ".")));
}
