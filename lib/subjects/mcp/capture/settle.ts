import { setTimeout as sleep } from "node:timers/promises";
import { sameItems } from "@/lib/drift/equality";
import { asObject } from "@/lib/json/value";
import type { Handshake } from "./handshake";
import { emptyListings, type Listings, listsToRead, readLists } from "./lists";
import { type Listing, type ListKind, STOPS } from "./paging";
import type { CaptureContext } from "./types";

/** How long a server that lists no tools gets to register some. */
const EMPTY_LIST_WAIT_MS = 1500;
/** A server often registers its tools one by one, so a list is read again only after this much quiet. */
const QUIET_MS = 200;
const MAX_QUIET_WAIT_MS = 1000;
const POLL_MS = 20;
const MAX_REREADS = 5;

/** Reads every list, and again each one that the server announces as changed, until they hold still. */
export async function readSettledLists(
  handshake: Handshake,
  context: CaptureContext,
  { isLocal }: { isLocal: boolean },
): Promise<Listings> {
  const { serverMessages } = handshake.channel;
  const kinds = listsToRead(handshake.capabilities);
  const announced = (): ListKind[] => {
    const changed = serverMessages.takeChanges();
    return kinds.filter(({ changesWith }) => changesWith.some((list) => changed.includes(list)));
  };
  const waitUntil = async (isDone: () => boolean, mostMs: number): Promise<void> => {
    const deadline = performance.now() + mostMs;
    while (!isDone() && performance.now() < deadline && !context.signal.aborted) await sleep(POLL_MS);
  };
  const isQuiet = (): boolean => performance.now() - serverMessages.lastActivityAt >= QUIET_MS;

  // What was announced before now is in the lists that are about to be read.
  serverMessages.takeChanges();
  const listings = { ...emptyListings(null), ...(await readLists(handshake, kinds, context)) };
  const mayGainTools = isLocal || asObject(asObject(handshake.capabilities)?.tools)?.listChanged === true;
  const isEmpty = listings.tools.items.length === 0 && listings.tools.stoppedBecause === null;
  if (isEmpty && mayGainTools) {
    await waitUntil(() => serverMessages.hasChanged("tools"), EMPTY_LIST_WAIT_MS);
    // Not every server announces them.
    serverMessages.markChanged("tools");
  }

  let stillChanging = kinds;
  for (let rereads = 0; stillChanging.length > 0; rereads++) {
    await waitUntil(isQuiet, MAX_QUIET_WAIT_MS);
    const stale = announced().filter(({ member }) => listings[member].stoppedBecause === null);
    if (rereads === MAX_REREADS) {
      for (const { member } of stale) listings[member].stoppedBecause = STOPS.changing;
      break;
    }
    const fresh = await readLists(handshake, stale, context);
    // Some servers announce a change with every answer.
    stillChanging = stale.filter(({ member }) => !isSame(listings[member], fresh[member]));
    Object.assign(listings, fresh);
  }
  return listings;
}

function isSame(before: Listing, after: Listing | undefined): boolean {
  return sameItems(before.items, after?.items);
}
