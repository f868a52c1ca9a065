import { LIMITS } from "@/lib/core/limits";
import type { Finding } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { rawItems } from "@/lib/json/parse";
import { asObject, type Json } from "@/lib/json/value";
import { describeRefusal } from "./failure";
import { finding } from "./findings";
import { type Greeting, missing, statelessFaults } from "./handshake";
import type { Reply, ResultReply } from "./reply";

export interface ListKind {
  /** The result's member that holds the items. */
  member: "tools" | "prompts" | "resources" | "resourceTemplates";
  method: string;
  capability: string;
  noun: string;
  /** Set for a list that drift does not compare, so that a long one cannot use up the whole check's time. */
  allowanceMs?: number;
}

export interface Listing {
  items: string[];
  /** Null when the list is complete. */
  stoppedBecause: string | null;
  findings: Finding[];
  /** How many pages were read. */
  pages: number;
  /** The last reply, which is the cause when the list was refused. Absent when nothing was asked. */
  last?: Reply;
}

/** Pages in a row that only repeat earlier items, after which the server is taken to ignore the cursor. */
const MAX_STALE_PAGES = 5;

export const STOPS = {
  items: (noun: string): string =>
    `Only the first ${plural(LIMITS.tools, noun)} were read, which is the limit.`,
  ambiguous: (pointer: string): string =>
    `The answer can be read in two ways at ${pointer}, so clients may disagree on what it holds.`,
  pages: `The list goes on past the limit of ${plural(LIMITS.pages, "page")}.`,
  cycle: "The server's cursors go round in a circle, so the end of the list was never reached.",
  stale:
    "The server kept repeating earlier items under new cursors, so the end of the list was never reached.",
  unfinished: "The answer's resultType says that it is not complete.",
  slow: "The list was too long to read in the time allowed.",
};

/** Reads one list to its end, or for as long as the server and the limits allow. */
export async function readPages(
  { channel, stateless }: Greeting,
  kind: ListKind,
  progress: (stage: string) => void,
): Promise<Listing> {
  const { method, member, noun, allowanceMs = Number.POSITIVE_INFINITY } = kind;
  const listing: Listing = { items: [], stoppedBecause: null, findings: [], pages: 0 };
  const stop = (stoppedBecause: string | null): Listing => ({ ...listing, stoppedBecause });
  const deadline = performance.now() + allowanceMs;
  const trail = new Trail();
  let cursor: Json = null;
  for (;;) {
    progress(`Listing ${noun}s${listing.pages > 0 ? `, page ${listing.pages + 1}` : ""}`);
    const reply: Reply = await channel.request(method, cursor === null ? {} : { cursor });
    listing.last = reply;
    const result = reply.kind === "result" ? asObject(reply.result) : undefined;
    // An empty list often comes as null from servers written in Go.
    if (reply.kind !== "result" || !result || (!Array.isArray(result[member]) && result[member] !== null)) {
      return stop(
        `${listing.pages > 0 ? `Page ${listing.pages + 1} failed. ` : ""}${describeRefusal(method, reply)}`,
      );
    }
    listing.pages++;
    listing.findings.push(...pageFaults(reply, kind), ...(stateless ? statelessFaults(method, result) : []));

    const page = rawItems(reply.text, ["result", member]);
    cursor = result.nextCursor ?? null;
    const { fresh, step } = trail.add(page, cursor);
    listing.items = listing.items.concat(fresh.slice(0, LIMITS.tools + 1));
    if (step === "standstill" || step === "cycle") {
      listing.findings.push(finding("cursor-repeated", method, "/result/nextCursor"));
    } else if (fresh.length < page.length) {
      listing.findings.push(finding("pages-overlap", method, `/result/${member}`));
    }

    if (listing.items.splice(LIMITS.tools).length > 0) return stop(STOPS.items(noun));
    if (reply.ambiguousAt) return stop(STOPS.ambiguous(reply.ambiguousAt));
    if ((result.resultType ?? "complete") !== "complete") return stop(STOPS.unfinished);
    if (step === "end" || step === "standstill") return stop(null);
    if (step !== "onward") return stop(STOPS[step]);
    if (listing.pages === LIMITS.pages) return stop(STOPS.pages);
    if (performance.now() > deadline) return stop(STOPS.slow);
  }
}

function pageFaults(reply: ResultReply, { method, member }: ListKind): Finding[] {
  const { nextCursor = "", [member]: items } = asObject(reply.result) ?? {};
  return [
    ...(reply.findings ?? []),
    ...missing(method, { [member]: items !== null }),
    ...(typeof nextCursor === "string" ? [] : [finding("cursor-invalid", method, "/result/nextCursor")]),
  ];
}

/**
 * `standstill`: the server has no more to show. The cursor just sent brought the same page and itself again,
 * or it was empty and brought the first page again, as from a server that writes "" for the end.
 */
type Step = "onward" | "end" | "standstill" | "cycle" | "stale";

/** A page's items, and the JSON text of the cursor that came with them. */
interface Waypoint {
  cursor: string;
  page: Set<string>;
}

/** Remembers where paging has been, to drop what repeats and to tell an end from a loop. */
class Trail {
  private readonly items = new Set<string>();
  private readonly cursors = new Map<string, number>();
  private first: Waypoint | undefined;
  private previous: Waypoint | undefined;
  private stalePages = 0;

  /** Only the very text of an earlier page is dropped: twins within a page, and namesakes, are kept. */
  add(page: string[], nextCursor: Json): { fresh: string[]; step: Step } {
    const fresh = page.filter((item) => !this.items.has(item));
    for (const item of fresh) this.items.add(item);
    this.stalePages = fresh.length === 0 && page.length > 0 ? this.stalePages + 1 : 0;
    return {
      fresh,
      step: nextCursor === null ? "end" : this.follow(JSON.stringify(nextCursor), new Set(page)),
    };
  }

  private follow(cursor: string, page: Set<string>): Step {
    const { previous } = this;
    const times = this.cursors.get(cursor) ?? 0;
    this.cursors.set(cursor, times + 1);
    this.previous = { cursor, page };
    this.first ??= this.previous;
    if (times === 0) return this.stalePages < MAX_STALE_PAGES ? "onward" : "stale";
    const repeats = (earlier: Waypoint | undefined): boolean =>
      cursor === earlier?.cursor &&
      page.size === earlier.page.size &&
      [...page].every((item) => earlier.page.has(item));
    if (repeats(previous) || (previous?.cursor === '""' && repeats(this.first))) return "standstill";
    if (cursor !== previous?.cursor) return "cycle";
    // A last page may hand back the cursor that asked for it. Asking once more shows whether it is the last.
    return times === 1 ? "onward" : "cycle";
  }
}
