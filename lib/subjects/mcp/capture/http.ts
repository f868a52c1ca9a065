import { hideSecrets, withoutSecrets } from "@/lib/core/secrets";
import type { JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import type { Target, Visit } from "@/lib/subjects/subject";
import { secretsInRedirect, withPathHidden } from "../redirect";
import { assemble, type Conversation, loginRefusal } from "./assemble";
import { readWithBasicView } from "./basic-view";
import { type Handshake, isHandshake } from "./handshake";
import { LIST_MEMBERS, type Listings, requireToolsAnswer } from "./lists";
import { type Connection, Negotiator } from "./negotiate";
import { AuthDiscovery } from "./oauth";
import { asksForLogin, type HttpFacts } from "./reply";
import { readSettledLists } from "./settle";
import { Transcript } from "./transcript";
import type { McpCapture } from "./types";

export { sessionsClosed } from "./streamable";

/** Reads all that the MCP endpoint lists, over whichever HTTP transport it speaks. It calls no tool. */
export async function captureHttp(target: Target, visit: Visit): Promise<McpCapture> {
  const secrets = new Set<string>();
  const fetch: Net["fetch"] = async (url, request) => {
    const response = await visit.net.fetch(url, request);
    for (const { location } of response.redirects)
      for (const secret of secretsInRedirect(location, target.address)) secrets.add(secret);
    return response;
  };
  const watched = { ...visit, net: { ...visit.net, fetch } };
  try {
    const capture = await readWithBasicView(visit.memory, (offered) => converse(target, watched, offered));
    return withoutRedirectSecrets(capture, [...secrets]);
  } catch (error) {
    throw withoutSecrets(error, [...secrets]);
  }
}

/** Refusals and metadata may echo a redirect's URL. Definitions stay whole, or a server could hide text this way. */
function withoutRedirectSecrets(capture: McpCapture, secrets: string[]): McpCapture {
  const { auth, finalUrl, findings } = capture;
  const hide = <Text extends string | null>(text: Text): Text => hideSecrets(text, secrets);
  const hidden: McpCapture = {
    ...capture,
    finalUrl: finalUrl && withPathHidden(finalUrl, secrets),
    auth: {
      ...auth,
      wwwAuthenticate: hide(auth.wwwAuthenticate),
      resourceMetadata: hide(auth.resourceMetadata),
      oauth: auth.oauth && { ...auth.oauth, resource: hide(auth.oauth.resource) },
    },
    findings: findings.map((one) => ({ ...one, excerpt: hide(one.excerpt) })),
  };
  for (const list of LIST_MEMBERS)
    hidden[list] = { ...capture[list], stoppedBecause: hide(capture[list].stoppedBecause) };
  return hidden;
}

async function converse(target: Target, visit: Visit, capabilities: JsonObject): Promise<McpCapture> {
  const transcript = new Transcript();
  const negotiator = new Negotiator(target.address, visit, transcript, capabilities);
  const connecting = negotiator.connect();
  const authDiscovery = new AuthDiscovery(target, visit);
  try {
    const opened = await connecting;
    const connection = "handshake" in opened ? opened : undefined;
    const outcome = "handshake" in opened ? await list(opened, negotiator, visit) : { refusal: opened };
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

async function list({ handshake }: Connection, negotiator: Negotiator, visit: Visit): Promise<Conversation> {
  const read = (opened: Handshake): Promise<Listings> => readSettledLists(opened, visit, { isLocal: false });
  let outcome = { handshake, listings: await read(handshake) };
  if (Object.values(outcome.listings).some(({ last }) => last?.sessionLost)) {
    // Cursors do not outlive a session, and the server may have been replaced, so everything is read anew.
    const renewed = await negotiator.renew(handshake);
    if (isHandshake(renewed)) outcome = { handshake: renewed, listings: await read(renewed) };
    else if (asksForLogin(renewed)) return { refusal: renewed };
  }
  requireToolsAnswer(outcome.listings);
  return outcome;
}

/** Each request is redirected by itself. If any answer that was used came from another origin, that one counts. */
function arrivalOf(outcome: Conversation, endpoint: string): HttpFacts | undefined {
  if ("refusal" in outcome) return outcome.refusal.http;
  const { handshake, listings } = outcome;
  const arrivals = [...Object.values(listings).map(({ last }) => last?.http), handshake.reply.http];
  const { origin } = new URL(endpoint);
  return arrivals.find((http) => http && new URL(http.url).origin !== origin) ?? handshake.reply.http;
}
