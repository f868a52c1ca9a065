import { asObject, type Json } from "@/lib/json/value";
import { SKILLS_EXTENSION } from "./client-role";
import { unavailable } from "./failure";
import { finding } from "./findings";
import type { Handshake } from "./handshake";
import { outOfTime } from "./limits";
import { mayBeBusy, pauseAfter } from "./overlap";
import { type Listing, type ListKind, readPages } from "./paging";
import { asksForLogin, faultOf, INVALID_PARAMS, lacksMethod, messageOf, type Reply } from "./reply";
import type { CaptureContext } from "./types";

export type Listings = Record<ListKind["member"], Listing>;

const TOOLS: ListKind = {
  member: "tools",
  method: "tools/list",
  capability: ["tools"],
  changesWith: ["tools"],
  noun: "tool",
};
const RESOURCES: ListKind = {
  member: "resources",
  method: "resources/list",
  capability: ["resources"],
  changesWith: ["resources"],
  noun: "resource",
  isOptional: true,
};
const LISTS: ListKind[] = [
  TOOLS,
  {
    member: "prompts",
    method: "prompts/list",
    capability: ["prompts"],
    changesWith: ["prompts"],
    noun: "prompt",
  },
  RESOURCES,
  {
    ...RESOURCES,
    member: "resourceTemplates",
    method: "resources/templates/list",
    noun: "resource template",
  },
  {
    member: "skills",
    method: "skills/list",
    capability: ["extensions", SKILLS_EXTENSION],
    // A skill's files are resources.
    changesWith: ["skills", "resources"],
    noun: "skill",
    isOptional: true,
  },
];

const UNDECLARED_WORDS = /capabilit|unsupported|not (support|implement|declar|enabled)|no tools/i;

export const LIST_MEMBERS = LISTS.map(({ member }) => member);
export const LIST_METHODS = LISTS.map(({ method }) => method);

/** Tools are asked for even when undeclared, since many clients do ask and would be given them. */
export function listsToRead(capabilities: Json): ListKind[] {
  return LISTS.filter((kind) => kind === TOOLS || isDeclared(kind, capabilities));
}

export function emptyListings(stoppedBecause: string | null): Listings {
  const empty = (): Listing => ({ items: [], meta: [], stoppedBecause, findings: [], pages: 0 });
  return {
    tools: empty(),
    prompts: empty(),
    resources: empty(),
    resourceTemplates: empty(),
    skills: empty(),
  };
}

/** Reads the lists side by side, then alone any that was turned away. One that fails costs the others nothing. */
export async function readLists(
  handshake: Handshake,
  kinds: ListKind[],
  context: CaptureContext,
): Promise<Partial<Listings>> {
  const listings: Partial<Listings> = {};
  const read = async (kind: ListKind): Promise<void> => {
    listings[kind.member] = await readList(handshake, kind, context);
  };
  await Promise.all(kinds.map(read));
  for (const kind of kinds) {
    const { last, pages } = listings[kind.member] ?? {};
    const overlapped = pages === 0 || kinds.length > 1;
    if (!last || !overlapped || !mayBeBusy(last)) continue;
    await pauseAfter(last, context.signal);
    await read(kind);
  }
  return listings;
}

/** With no answer at all about tools there is nothing to report. */
export function requireToolsAnswer({ tools: { pages, stoppedBecause, last } }: Listings): void {
  if (!last || pages > 0 || stoppedBecause === null || asksForLogin(last)) return;
  const isRefusedRequest = [403, 429].includes(last.http?.status ?? 200);
  if (last.kind === "failed" || last.kind === "other" || isRefusedRequest)
    throw unavailable(TOOLS.method, last);
}

async function readList(handshake: Handshake, kind: ListKind, context: CaptureContext): Promise<Listing> {
  let listing = await readPages(handshake, kind, context);
  if (listing.pages > 0 && listing.last && refusesCursor(listing.last)) {
    const again = await readPages(handshake, kind, context);
    if (again.pages > 0) listing = again;
  }
  const { last, pages, items, findings } = listing;
  if (last?.kind === "failed" && context.signal.aborted) throw outOfTime();
  if (last?.kind === "failed" && faultOf(last) === "size") throw last.problem;

  const declared = isDeclared(kind, handshake.capabilities);
  if (last && pages === 0 && saysThereAreNone(last, kind, declared)) {
    const faults = declared ? [finding("list-unimplemented", kind.method)] : [];
    return { ...listing, stoppedBecause: null, findings: faults };
  }
  if (declared || items.length === 0) return listing;
  return { ...listing, findings: [...findings, finding("capability-undeclared", kind.method)] };
}

function isDeclared({ capability }: ListKind, capabilities: Json): boolean {
  return Boolean(
    capability.reduce<Json | undefined>((within, name) => asObject(within)?.[name], capabilities),
  );
}

function refusesCursor(reply: Reply): boolean {
  return reply.kind === "error" && (reply.code === INVALID_PARAMS || /cursor/i.test(messageOf(reply)));
}

/** A refusal means an empty list only if it is about the method, and never from a server that declares tools. */
function saysThereAreNone(reply: Reply, kind: ListKind, declared: boolean): boolean {
  if (reply.sessionLost || asksForLogin(reply)) return false;
  if (declared) return kind !== TOOLS && lacksMethod(reply);
  if (reply.kind === "result") return !reply.ambiguousAt && JSON.stringify(reply.result) === "{}";
  if (reply.kind === "error") return lacksMethod(reply) || UNDECLARED_WORDS.test(messageOf(reply));
  return reply.kind === "other" && [400, 404, 405, 501].includes(reply.http?.status ?? 200);
}
