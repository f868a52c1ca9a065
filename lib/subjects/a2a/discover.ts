import { isProblem, Problem } from "@/lib/core/problem";
import { hideUrlSecrets } from "@/lib/core/secrets";
import { clip } from "@/lib/core/wording";
import { sha256Hex } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";
import type { NetResponse, Tls } from "@/lib/net/types";
import type { Visit } from "@/lib/subjects/subject";
import { describeCard } from "./card/describe";
import { child, isSet } from "./card/field";
import { readDocument } from "./card/read";
import { agentPathOf, isAnotherAddressCard, WELL_KNOWN_PATHS } from "./host-card";
import { redirectOrigins } from "./origin";
import type { Attempt } from "./result";

/** Without the version, a server in compatibility mode answers with its 0.3 card. */
const HEADERS = { accept: "application/json, application/a2a+json, */*;q=0.1", "a2a-version": "1.0" };

const CARD_ONLY_MEMBERS = ["skills", "supportedInterfaces", "defaultInputModes", "defaultOutputModes"];
const COMMON_MEMBERS = ["description", "version", "url", "capabilities", "protocolVersion"];

interface FoundCard {
  card: JsonObject;
  text: string;
  cardSha256: string;
  delivery: Delivery;
}

/** How a card reached us. */
export interface Delivery {
  /** The address that the caller gave. */
  asked: string;
  /** The candidate that answered, before redirects and after them. */
  foundAt: string;
  cardUrl: string;
  route: string[];
  contentType: string | null;
  tls: Tls | null;
  attempts: Attempt[];
}

/** What one candidate gave. `problem` is the answer to give if no other has a card. */
type Tried = { attempt: Attempt } & (
  | { found: Omit<FoundCard, "delivery">; response: NetResponse }
  | { found?: never; problem?: Problem }
);

/** `lastFoundAt` is where the card was found at the last check. */
export async function discoverCard(address: string, visit: Visit, lastFoundAt?: string): Promise<FoundCard> {
  const attempts: Attempt[] = [];
  let failure: Problem | undefined;
  for (const url of candidatesFor(new URL(address))) {
    visit.progress(`Looking for the card at ${url.pathname}`);
    const tried = await tryCandidate(url, visit);
    // The agent's own card is behind a login, and the host's public one is no substitute.
    if (tried.found && attempts.some(needsLogin)) {
      const { interfaces } = describeCard(tried.found.card, null);
      if (isAnotherAddressCard(address, url.href, interfaces)) break;
    }
    attempts.push(tried.attempt);
    if (tried.found) return { ...tried.found, delivery: deliveryOf(address, url, tried.response, attempts) };
    // A home page is only a last guess, so its failure is not reported.
    if (url.pathname !== "/") failure ??= tried.problem;
    // The next candidate may be another agent's card, and an outage or a login would then read as a change.
    if ((tried.problem || needsLogin(tried.attempt)) && url.href === lastFoundAt) break;
  }
  const tried = `Looked at ${attempts.map(({ url, outcome }) => `${clip(url)} (${outcome})`).join(", ")}.`;
  if (!attempts.some(needsLogin))
    throw new Problem(failure?.code ?? "NOT_FOUND", `No agent card was found. ${tried}`);
  const advice = visit.credentials
    ? "The agent refused the credential that was sent. Check that it is current and meant for this address."
    : "The agent card is behind a login. Send a credential in a request header to read it.";
  throw new Problem("AUTH_REQUIRED", `${advice} ${tried}`);
}

function needsLogin({ httpStatus }: Attempt): boolean {
  return httpStatus === 401;
}

/** A URL that names a JSON file is the only candidate. Any other may be a card, an agent's path or an origin. */
function candidatesFor(asked: URL): URL[] {
  if (namesJsonFile(asked)) return [asked];
  const path = agentPathOf(asked);
  const underPath = WELL_KNOWN_PATHS.map((file) => new URL(`${asked.origin}${path}${file}${asked.search}`));
  if (path === "") return [...underPath, asked];
  return [asked, ...underPath, ...WELL_KNOWN_PATHS.map((file) => new URL(file, asked))];
}

function namesJsonFile({ pathname }: URL): boolean {
  return pathname.toLowerCase().endsWith(".json");
}

async function tryCandidate(url: URL, { net, signal }: Visit): Promise<Tried> {
  let httpStatus: number | null = null;
  let isLabelledHtml = false;
  const attempt = (outcome: string): Attempt => ({ url: url.href, httpStatus, outcome });
  try {
    const response = await net.fetch(url, { headers: HEADERS, signal });
    httpStatus = response.status;
    isLabelledHtml = /html/i.test(response.headers.get("content-type") ?? "");
    const reason = whyNotACard(response);
    if (reason) {
      response.discard();
      const isOutage = httpStatus >= 500 || httpStatus === 429;
      return {
        attempt: attempt(reason),
        problem: isOutage ? new Problem("UPSTREAM_UNAVAILABLE", reason) : undefined,
      };
    }
    const bytes = await response.bytes();
    const text = new TextDecoder().decode(bytes).trimStart();
    if (!text.startsWith("{"))
      return { attempt: attempt(text.startsWith("<") ? "a web page" : "not a JSON object") };
    const card = readDocument(text, { what: `The card at ${clip(url.href)}` });
    if (!looksLikeCard(card, namesJsonFile(url))) return { attempt: attempt("JSON, but no agent card") };
    return { attempt: attempt("the card"), found: { card, text, cardSha256: sha256Hex(bytes) }, response };
  } catch (error) {
    if (!isProblem(error)) throw error;
    if (isLabelledHtml && error.code === "PAYLOAD_TOO_LARGE") return { attempt: attempt("a web page") };
    if (endsSearch(error, url)) throw error;
    return { attempt: attempt(error.message.replace(/\.$/, "")), problem: error };
  }
}

function whyNotACard({ ok, status, headers }: NetResponse): string | null {
  if (status === 401) return "HTTP 401, needs a login";
  if (!ok) return `HTTP ${status}`;
  return headers.get("content-type")?.startsWith("text/event-stream") ? "an event stream" : null;
}

/** A host that cannot be reached has no other card, and a faulty card must not give way to another agent's. */
function endsSearch(problem: Problem, url: URL): boolean {
  if (!("fault" in problem) || problem.fault === "size") return true;
  return namesJsonFile(url) || problem.fault === "unreachable" || problem.fault === "tls";
}

/** At a .json URL an incomplete card counts. Elsewhere it could be an API's index, so more is required. */
function looksLikeCard(value: JsonObject, isExpected: boolean): boolean {
  const count = (names: string[]): number =>
    names.filter((name) => isSet(child({ value, pointer: "" }, name))).length;
  return count(CARD_ONLY_MEMBERS) > 0 || (isExpected && (count(["name"]) > 0 || count(COMMON_MEMBERS) >= 2));
}

function deliveryOf(asked: string, url: URL, response: NetResponse, attempts: Attempt[]): Delivery {
  return {
    asked,
    foundAt: url.href,
    cardUrl: response.redirects.length > 0 ? hideUrlSecrets(response.url) : response.url,
    route: redirectOrigins(url, response),
    contentType: response.headers.get("content-type"),
    tls: response.tls,
    attempts,
  };
}
