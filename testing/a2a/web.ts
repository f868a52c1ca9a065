import { driftOf, firstObservation, notComparable } from "@/lib/drift/status";
import { createMemoryNet } from "@/lib/net/memory";
import { capturePostedCard } from "@/lib/subjects/a2a/capture";
import { a2aSubject } from "@/lib/subjects/a2a/subject";
import { visitWith } from "../visit";
import { ORIGIN } from "./cards";

export const CARD_URL = `${ORIGIN}/.well-known/agent-card.json`;
export const JWKS_URL = `${ORIGIN}/jwks.json`;

/** What each URL answers: a function's response, a string as it is, or anything else as JSON. */
type Pages = Record<string, unknown>;

export const status = (code: number) => () => new Response(null, { status: code });
export const redirect = (location: string) => () =>
  new Response(null, { status: 302, headers: { location } });

/** Inspects made-up hosts, each time against the last comparable reading. `pages` may change in between. */
export function createWeb(pages: Pages = {}) {
  const requests: Request[] = [];
  const net = createMemoryNet((request) => {
    requests.push(request);
    const page = pages[request.url] ?? status(404);
    if (typeof page === "function") return page();
    const body = typeof page === "string" ? page : JSON.stringify(page);
    return new Response(body, { headers: { "content-type": "application/json" } });
  });
  let baseline;

  function conclude(reading, drift) {
    const result = a2aSubject.conclude(reading.report, reading.trace, drift);
    const statuses = Object.fromEntries(result.checks.map(({ id, status }) => [id, status]));
    const faults = result.findings.map(({ rule, pointer }) => `${rule} ${pointer}`.trim());
    return { ...result, statuses, faults, snapshot: reading.snapshot };
  }

  async function inspect(address = ORIGIN) {
    const visit = visitWith(net, { memory: baseline?.memory });
    const reading = a2aSubject.analyse(await a2aSubject.capture(a2aSubject.parseTarget(address), visit));
    if (!reading.snapshot) return conclude(reading, notComparable(String(reading.incompleteReason)));
    const drift = baseline
      ? driftOf(
          a2aSubject.compare(baseline.snapshot, reading.snapshot),
          baseline.surfaceHash === reading.surfaceHash,
        )
      : firstObservation();
    baseline = reading;
    return conclude(reading, drift);
  }

  async function post(card: unknown, jwks?: unknown) {
    const texts = { card: JSON.stringify(card), jwks: JSON.stringify(jwks) };
    return conclude(
      a2aSubject.analyse(await capturePostedCard(texts, visitWith(net))),
      notComparable("Posted."),
    );
  }

  return { pages, requests, inspect, post, requested: () => requests.map(({ url }) => url) };
}

/** Serves a card and its key set at the usual origin, and inspects it once. */
export function inspectServed(card: unknown, jwks?: unknown, pages: Pages = {}) {
  return createWeb({ [CARD_URL]: card, [JWKS_URL]: jwks, ...pages }).inspect();
}
