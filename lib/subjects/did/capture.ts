import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import * as z from "zod";
import { plural } from "@/lib/core/wording";
import { createResolver, type DidResolver, type ResolvedDid } from "@/lib/did/resolve";
import type { Target, Visit } from "@/lib/subjects/subject";
import { ask, type Reply } from "./ask";
import { LINKAGE_PATH } from "./domain-linkage";
import { isWebSocket, mayContact, webUrlOf } from "./endpoint";
import { readEntries } from "./entries";
import { locate } from "./locator";
import { outsideReason } from "./same-domain";
import { serviceTypeOf } from "./services";
import type { Entry, ServiceContext } from "./services/type";
import { captureTrust, type TrustEvidence } from "./trust";

export const MAX_FOLLOWED = 16;
const AT_ONCE = 4;
/** A request this slow frees its concurrency slot and keeps waiting, so dead services cannot delay the rest. */
const TURN_MS = 2500;

type Contact =
  { probe: unknown; linkage: Reply | null } | { skipped: "offline" | "address" | "limit" | "time" };

export interface CapturedService {
  entry: Entry;
  allowListed: boolean;
  /** Null for a type that is unknown, or has nothing to contact. */
  contact: Contact | null;
}

/** When each key was first seen, by its thumbprint. */
const memorySchema = z.record(z.string(), z.string());

export interface IdentityCapture {
  identity: ResolvedDid;
  /** Why a resolver would refuse this pasted document. */
  refusal: string | null;
  services: CapturedService[];
  trust: TrustEvidence | null;
  checkedAt: string;
  /** Null for a pasted document, which has no history. */
  firstSeen: z.infer<typeof memorySchema> | null;
}

export async function captureIdentity({ address }: Target, visit: Visit): Promise<IdentityCapture> {
  visit.progress("Resolving the DID");
  const identity = await locate(address, visit);
  const resolver = createResolver(visit);
  const [services, trust] = await Promise.all([
    contactServices(identity, visit, resolver),
    captureTrust(identity, visit, resolver),
  ]);
  const firstSeen = memorySchema.safeParse(visit.memory).data ?? {};
  return { identity, refusal: null, services, trust, checkedAt: visit.now().toISOString(), firstSeen };
}

function contactServices(
  identity: ResolvedDid,
  visit: Visit,
  resolver: DidResolver,
): Promise<CapturedService[]> {
  const entries = readEntries(identity);
  const inTurn = pLimit(AT_ONCE);
  const linkages = new Map<string, Promise<Reply>>();
  let [started, finished] = [0, 0];

  function linkageAt({ origin }: URL): Promise<Reply> {
    const reply = linkages.get(origin) ?? ask(new URL(LINKAGE_PATH, origin), visit);
    linkages.set(origin, reply);
    return reply;
  }

  async function contactOne(serviceContext: ServiceContext): Promise<Contact | null> {
    const how = serviceTypeOf(serviceContext.entry.type)?.contact;
    const url = webUrlOf(serviceContext.entry.endpoint);
    if (!how) return null;
    if (!url || !mayContact(url, serviceContext.allowListed) || (isWebSocket(url) && !how.takesWebSocket))
      return { skipped: "address" };
    if (started === MAX_FOLLOWED) return { skipped: "limit" };
    started++;
    const contact = await withTurn(inTurn, async (): Promise<Contact> => {
      if (visit.signal.aborted) return { skipped: "time" };
      const wantsLinkage = !isWebSocket(url) && (how.needsLinkage || outsideReason(url, identity) !== null);
      const [probe, linkage] = await Promise.all([
        how.probe(url, serviceContext, visit, resolver),
        wantsLinkage ? linkageAt(url) : null,
      ]);
      return { probe, linkage };
    });
    if (++finished < started) visit.progress(`Checking services: ${finished} of ${started} done`);
    return contact;
  }

  const services = entries.map(async (entry) => {
    const allowListed = visit.net.isAllowListed(entry.endpoint?.replace(/^ws/, "http") ?? "");
    return { entry, allowListed, contact: await contactOne({ entry, identity, entries, allowListed }) };
  });
  if (started > 0) visit.progress(`Checking ${plural(started, "service")}`);
  return Promise.all(services);
}

function withTurn<T>(
  inTurn: (turn: () => Promise<unknown>) => Promise<unknown>,
  work: () => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    void inTurn(() => Promise.race([work().then(resolve, reject), sleep(TURN_MS, null, { ref: false })]));
  });
}
