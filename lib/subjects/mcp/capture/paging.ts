import { setImmediate } from "node:timers/promises";
import { LIMITS, MIB } from "@/lib/core/limits";
import type { Finding } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { rawItems } from "@/lib/json/parse";
import { asObject, type Json } from "@/lib/json/value";
import { describeRefusal } from "./failure";
import { finding } from "./findings";
import { type Handshake, missing, statelessFaults } from "./handshake";
import { unanswered, within } from "./limits";
import { failed, type Reply, type ResultReply } from "./reply";
import type { CaptureContext } from "./types";

export interface ListKind {
  /** The result's member that holds the items. */
  member: "tools" | "prompts" | "resources" | "resourceTemplates" | "skills";
  method: string;
  /** The path to the member of the server's capabilities that declares it. */
  capability: string[];
  /** The lists whose `list_changed` notifications concern it. */
  changesWith: string[];
  noun: string;
  /** A check can do without this list, so a long or slow one must not use up all of its time. */
  isOptional?: true;
}

export interface Listing {
  items: string[];
  /** The `_meta` of each page that has one. */
  meta: Json[];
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
  changing: "The list kept changing while it was being read.",
  slow: "The list was too long to read in the time allowed.",
};

/** Reads one list to its end, or for as long as the server and the limits allow. */
export async function readPages(
  { channel, stateless }: Handshake,
  kind: ListKind,
  { progress, timeoutMs = 0 }: CaptureContext,
): Promise<Listing> {
  const { method, member, noun, isOptional } = kind;
  const allowanceMs = Math.max(LIMITS.requestMs, timeoutMs / 3);
  const listing: Listing = { items: [], meta: [], stoppedBecause: null, findings: [], pages: 0 };
  const stop = (stoppedBecause: string | null): Listing => ({ ...listing, stoppedBecause });
  const deadline = performance.now() + allowanceMs;
  const history = new PageHistory();
  let cursor: Json = null;
  for (;;) {
    progress(`Listing ${noun}s${listing.pages > 0 ? `, page ${listing.pages + 1}` : ""}`);
    const asking: Promise<Reply> = channel.request(method, cursor === null ? {} : { cursor });
    const reply: Reply =
      (await (isOptional ? within(allowanceMs, asking) : asking)) ?? failed(unanswered(method, allowanceMs));
    listing.last = reply;
    const result = reply.kind === "result" ? asObject(reply.result) : undefined;
    // An empty list often comes as null from servers written in Go.
    if (reply.kind !== "result" || !result || (!Array.isArray(result[member]) && result[member] !== null)) {
      return stop(
        `${listing.pages > 0 ? `Page ${listing.pages + 1} failed. ` : ""}${describeRefusal(method, reply)}`,
      );
    }
    listing.pages++;
    if (result._meta !== undefined) listing.meta.push(result._meta);
    listing.findings.push(...pageFaults(reply, kind), ...(stateless ? statelessFaults(method, result) : []));

    // Parsing a large answer has just held up other requests, and cutting it into items would too.
    if (reply.text.length > MIB) await setImmediate();
    const page = rawItems(reply.text, ["result", member]);
    cursor = result.nextCursor ?? null;
    const { fresh, step } = history.add(page, cursor);
    listing.items = listing.items.concat(fresh.slice(0, LIMITS.tools + 1));
    if (step === "repeat" || step === "cycle") {
      listing.findings.push(finding("cursor-repeated", method, "/result/nextCursor"));
    } else if (fresh.length < page.length) {
      listing.findings.push(finding("pages-overlap", method, `/result/${member}`));
    }

    if (listing.items.splice(LIMITS.tools).length > 0) return stop(STOPS.items(noun));
    if (reply.ambiguousAt) return stop(STOPS.ambiguous(reply.ambiguousAt));
    if ((result.resultType ?? "complete") !== "complete") return stop(STOPS.unfinished);
    if (step === "end" || step === "repeat") return stop(null);
    if (step !== "next") return stop(STOPS[step]);
    if (listing.pages === LIMITS.pages) return stop(STOPS.pages);
    if (isOptional && performance.now() > deadline) return stop(STOPS.slow);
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
 * `repeat`: the server has no more to show. The cursor just sent brought the same page and itself again,
 * or it was empty and brought the first page again, as from a server that writes "" for the end.
 */
type Step = "next" | "end" | "repeat" | "cycle" | "stale";

/** A page's items, and the JSON text of the cursor that came with them. */
interface SeenPage {
  cursor: string;
  page: Set<string>;
}

/** Remembers where paging has been, to drop what repeats and to tell an end from a loop. */
class PageHistory {
  private readonly items = new Set<string>();
  private readonly cursors = new Map<string, number>();
  private first: SeenPage | undefined;
  private previous: SeenPage | undefined;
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
    if (times === 0) return this.stalePages < MAX_STALE_PAGES ? "next" : "stale";
    const repeats = (earlier: SeenPage | undefined): boolean =>
      cursor === earlier?.cursor &&
      page.size === earlier.page.size &&
      [...page].every((item) => earlier.page.has(item));
    if (repeats(previous) || (previous?.cursor === '""' && repeats(this.first))) return "repeat";
    if (cursor !== previous?.cursor) return "cycle";
    // A last page may hand back the cursor that asked for it. Asking once more shows whether it is the last.
    return times === 1 ? "next" : "cycle";
  }
}
