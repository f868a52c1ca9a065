import type { Finding } from "@/lib/core/shapes";
import { asObject, isObject, type Json } from "@/lib/json/value";
import { inFixedOrder } from "./findings";
import { type Handshake, SERVER_INFO_KEY } from "./handshake";
import { checkValueCount } from "./limits";
import { emptyListings, type Listings } from "./lists";
import { type Listing, STOPS } from "./paging";
import { asksForLogin, type Reply } from "./reply";
import type { CapturedList, McpCapture, McpMode } from "./types";

const NEEDS_LOGIN = "The server asks for a login.";
const BATCHING_VERSION = "2025-03-26";

/** What a conversation came to: the lists, or a demand for a login before they could be asked for. */
export type Conversation = { handshake: Handshake; listings: Listings } | { refusal: Reply };

/** The first reply that asked for a login, at whatever step. */
export function loginRefusal(outcome: Conversation): Reply | undefined {
  if ("refusal" in outcome) return outcome.refusal;
  return Object.values(outcome.listings).find(needsLogin)?.last;
}

function needsLogin({ last }: Listing): boolean {
  return last !== undefined && asksForLogin(last);
}

export function blankCapture(mode: McpMode | null): McpCapture {
  return {
    endpoint: null,
    finalUrl: null,
    status: "INSPECTED",
    mode,
    negotiatedVersion: null,
    supportedVersions: [],
    serverInfo: null,
    capabilities: null,
    instructions: null,
    ...capturedLists(emptyListings(null)),
    meta: [],
    auth: { required: false, wwwAuthenticate: null, resourceMetadata: null, oauth: null },
    tls: null,
    transcript: [],
    findings: [],
    memory: null,
  };
}

/** The part of a capture that is the same over every transport. */
export function assemble(mode: McpMode | null, outcome: Conversation, more: Finding[]): McpCapture {
  const blank = blankCapture(mode);
  const locked = { status: "AUTH_REQUIRED", auth: { ...blank.auth, required: true } } as const;
  if ("refusal" in outcome) {
    return {
      ...blank,
      ...locked,
      ...capturedLists(emptyListings(NEEDS_LOGIN)),
      findings: inFixedOrder(more),
    };
  }
  const { handshake, listings } = outcome;
  const { negotiatedVersion, supportedVersions, serverInfo, capabilities, instructions, reply } = handshake;
  // Two readings of the handshake mean two readings of the instructions, or of which lists there are.
  const doubt = reply.ambiguousAt && STOPS.ambiguous(reply.ambiguousAt);
  const tools = { ...listings.tools, stoppedBecause: listings.tools.stoppedBecause ?? doubt };
  const findings = [handshake, ...Object.values(listings)]
    .flatMap((part) => part.findings)
    .filter(({ rule }) => rule !== "response-batched" || negotiatedVersion !== BATCHING_VERSION);
  return {
    ...blank,
    ...([tools, listings.prompts].some(needsLogin) && locked),
    ...([listings.resources, listings.resourceTemplates, listings.skills].some(needsLogin) && {
      resourcesNeedLogin: true,
    }),
    negotiatedVersion,
    supportedVersions,
    serverInfo,
    capabilities,
    instructions,
    ...capturedLists({ ...listings, tools }),
    meta: metaOf(handshake, listings),
    findings: inFixedOrder([...findings, ...more]),
  };
}

function capturedLists(listings: Listings): Record<keyof Listings, CapturedList> {
  const captured = ({ items, stoppedBecause }: Listing): CapturedList => ({
    items,
    complete: stoppedBecause === null,
    stoppedBecause,
  });
  return {
    tools: captured(listings.tools),
    prompts: captured(listings.prompts),
    resources: captured(listings.resources),
    resourceTemplates: captured(listings.resourceTemplates),
    skills: captured(listings.skills),
  };
}

/** Every stateless answer repeats the server's info, which is scanned once under its own name. */
function metaOf({ reply, serverInfo, capabilities, instructions }: Handshake, listings: Listings): Json[] {
  const all = [asObject(reply.result)?._meta ?? {}, ...Object.values(listings).flatMap(({ meta }) => meta)];
  checkValueCount([serverInfo, capabilities, instructions, ...all]);
  const info = JSON.stringify(serverInfo);
  const texts = all.map((meta) => {
    if (!isObject(meta)) return JSON.stringify(meta);
    const { [SERVER_INFO_KEY]: repeated, ...rest } = meta;
    return JSON.stringify(JSON.stringify(repeated) === info ? rest : meta);
  });
  return [...new Set(texts)].filter((text) => text !== "{}").map((text) => JSON.parse(text));
}
