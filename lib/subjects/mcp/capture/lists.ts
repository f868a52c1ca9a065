import { LIMITS } from "@/lib/core/limits";
import { asObject, type Json } from "@/lib/json/value";
import type { Visit } from "@/lib/subjects/subject";
import { unavailable } from "./failure";
import { finding } from "./findings";
import type { Greeting } from "./handshake";
import { outOfTime } from "./limits";
import { mayBeBusy, pauseAfter } from "./overlap";
import { type Listing, type ListKind, readPages } from "./paging";
import { asksForLogin, faultOf, INVALID_PARAMS, lacksMethod, messageOf, type Reply } from "./reply";

export type Listings = Record<ListKind["member"], Listing>;
export type Errand = Pick<Visit, "signal" | "progress">;

const TOOLS: ListKind = { member: "tools", method: "tools/list", capability: "tools", noun: "tool" };
const LISTS: ListKind[] = [
  TOOLS,
  { member: "prompts", method: "prompts/list", capability: "prompts", noun: "prompt" },
  {
    member: "resources",
    method: "resources/list",
    capability: "resources",
    noun: "resource",
    allowanceMs: LIMITS.requestMs,
  },
  {
    member: "resourceTemplates",
    method: "resources/templates/list",
    capability: "resources",
    noun: "resource template",
    allowanceMs: LIMITS.requestMs,
  },
];

const UNDECLARED_WORDS = /capabilit|unsupported|not (support|implement|declar|enabled)|no tools/i;

export const LIST_METHODS = LISTS.map(({ method }) => method);

/** Tools are asked for even when undeclared, since many clients do ask and would be given them. */
export function listsToRead(capabilities: Json): ListKind[] {
  return LISTS.filter((kind) => kind === TOOLS || isDeclared(kind, capabilities));
}

export function emptyListings(stoppedBecause: string | null): Listings {
  const empty = (): Listing => ({ items: [], stoppedBecause, findings: [], pages: 0 });
  return { tools: empty(), prompts: empty(), resources: empty(), resourceTemplates: empty() };
}

/** Reads the lists side by side, then alone any that was turned away. One that fails costs the others nothing. */
export async function readLists(greeting: Greeting, errand: Errand): Promise<Listings> {
  const kinds = listsToRead(greeting.capabilities);
  const listings = emptyListings(null);
  const read = async (kind: ListKind): Promise<void> => {
    listings[kind.member] = await readList(greeting, kind, errand);
  };
  await Promise.all(kinds.map(read));
  for (const kind of kinds) {
    const { last, pages } = listings[kind.member];
    const overlapped = pages === 0 || kinds.length > 1;
    if (!last || !overlapped || !mayBeBusy(last)) continue;
    await pauseAfter(last, errand.signal);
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

async function readList(greeting: Greeting, kind: ListKind, { progress, signal }: Errand): Promise<Listing> {
  let listing = await readPages(greeting, kind, progress);
  if (listing.pages > 0 && listing.last && refusesCursor(listing.last)) {
    const again = await readPages(greeting, kind, progress);
    if (again.pages > 0) listing = again;
  }
  const { last, pages, items, findings } = listing;
  if (last?.kind === "failed" && signal.aborted) throw outOfTime();
  if (last?.kind === "failed" && faultOf(last) === "size") throw last.problem;

  const declared = isDeclared(kind, greeting.capabilities);
  if (last && pages === 0 && saysThereAreNone(last, kind, declared)) {
    const faults = declared ? [finding("list-unimplemented", kind.method)] : [];
    return { ...listing, stoppedBecause: null, findings: faults };
  }
  if (declared || items.length === 0) return listing;
  return { ...listing, findings: [...findings, finding("capability-undeclared", kind.method)] };
}

function isDeclared({ capability }: ListKind, capabilities: Json): boolean {
  return Boolean(asObject(capabilities)?.[capability]);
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
