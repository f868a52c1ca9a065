import type { Target, Visit } from "@/lib/subjects/subject";
import { assemble, loginRefusal, type Outcome } from "./assemble";
import { isGreeting } from "./handshake";
import { readLists, requireToolsAnswer } from "./lists";
import { type Connection, Negotiator } from "./negotiate";
import { AuthDiscovery } from "./oauth";
import { asksForLogin, type HttpFacts } from "./reply";
import { Transcript } from "./transcript";
import type { McpCapture } from "./types";

export { sessionsClosed } from "./streamable";

/** Reads all that the MCP endpoint lists, over whichever HTTP transport it speaks. It calls no tool. */
export async function captureHttp(target: Target, visit: Visit): Promise<McpCapture> {
  const transcript = new Transcript();
  const negotiator = new Negotiator(target.address, visit, transcript);
  const connecting = negotiator.connect();
  const authDiscovery = new AuthDiscovery(target, visit);
  try {
    const opened = await connecting;
    const connection = "greeting" in opened ? opened : undefined;
    const outcome = "greeting" in opened ? await list(opened, negotiator, visit) : { refusal: opened };
    negotiator.close();

    const refusal = loginRefusal(outcome);
    const { findings, ...auth } = await (refusal
      ? authDiscovery.afterRefusal(refusal)
      : authDiscovery.afterListing());
    const capture = assemble(connection?.mode ?? null, outcome, findings);
    const arrival = arrivalOf(outcome, target.address);
    return {
      ...capture,
      endpoint: target.address,
      finalUrl: arrival?.url ?? target.address,
      tls: arrival?.tls ?? null,
      auth: { ...capture.auth, ...auth },
      transcript: transcript.entries(),
      memory: connection?.memory ?? null,
    };
  } finally {
    negotiator.close();
    authDiscovery.close();
  }
}

async function list({ greeting }: Connection, negotiator: Negotiator, visit: Visit): Promise<Outcome> {
  let outcome = { greeting, listings: await readLists(greeting, visit) };
  if (Object.values(outcome.listings).some(({ last }) => last?.sessionLost)) {
    // Cursors do not outlive a session, and the server may have been replaced, so everything is read anew.
    const renewed = await negotiator.renew(greeting);
    if (isGreeting(renewed)) outcome = { greeting: renewed, listings: await readLists(renewed, visit) };
    else if (asksForLogin(renewed)) return { refusal: renewed };
  }
  requireToolsAnswer(outcome.listings);
  return outcome;
}

/** Each request is redirected by itself. If any answer that was used came from another origin, that one counts. */
function arrivalOf(outcome: Outcome, endpoint: string): HttpFacts | undefined {
  if ("refusal" in outcome) return outcome.refusal.http;
  const { greeting, listings } = outcome;
  const arrivals = [listings.tools.last?.http, listings.prompts.last?.http, greeting.reply.http];
  const { origin } = new URL(endpoint);
  return arrivals.find((http) => http && new URL(http.url).origin !== origin) ?? greeting.reply.http;
}
