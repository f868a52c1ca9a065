import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { asString, itemsOf, type JsonObject } from "@/lib/json/value";
import type { A2aResult } from "@/lib/subjects/a2a/result";
import { asUnanswered, type Unanswered, unanswered } from "../ask";
import { rule } from "../rule";
import { type Followed, followedOf, inspectionCheck, withHiddenPartRestored } from "./follow";
import { idprovaType } from "./idprova";
import type { ServiceType } from "./type";

interface Inspected {
  followed: Followed;
  cardUrl: string;
  /** Whether the card is this endpoint's, and not merely one at its origin. */
  describesEndpoint: boolean;
  /** What its `schema` check says, when that fails. */
  malformed: string | null;
  /** The DID in the card's IDProva metadata. */
  namedDid: string | null;
  /** The DIDs whose signatures on the card verify. */
  signers: string[];
}

const card = rule("a2a", "Agent card");
const metadata = rule("card-metadata", "Card names the DID");

export const a2aTask: ServiceType<Inspected | Unanswered> = {
  ...idprovaType("A2ATask"),
  untested: "A2ATask: support for tasks/send and tasks/get is not tested, as no task is ever sent.",
  contact: {
    probe: (endpoint, _serviceContext, visit) =>
      visit
        .follow("a2a", endpoint.href)
        .then((result) => inspectedOf(result as A2aResult, endpoint), asUnanswered),

    judge(probe, { entry, identity: { did } }) {
      const endpoint = new URL(entry.endpoint ?? "");
      if ("problem" in probe) return { checks: [withoutCard(endpoint, probe)] };
      const { followed, cardUrl, signers, describesEndpoint } = probe;
      return {
        checks: [cardCheck(probe), metadataCheck(probe.namedDid, did), inspectionCheck(followed)],
        followed,
        answeredAt: cardUrl,
        signedCard:
          describesEndpoint && signers.includes(did) && URL.parse(cardUrl)?.origin === endpoint.origin,
      };
    },
  },
};

function inspectedOf(result: A2aResult, endpoint: URL): Inspected {
  const whole = (text: string): string => withHiddenPartRestored(text, endpoint);
  const named = namedDid(result.card);
  const foundAt = whole(result.attempts.at(-1)?.url ?? "");
  const interfaceUrls = result.interfaces.map(({ url }) => whole(url));
  return {
    followed: followedOf("a2a", result),
    cardUrl: whole(result.cardUrl ?? endpoint.href),
    describesEndpoint: describes(endpoint, foundAt, interfaceUrls),
    malformed: result.checks.find(({ id, status }) => id === "schema" && status === "FAIL")?.detail ?? null,
    namedDid: named && whole(named),
    // A matching key would not do: a DID document can list anyone's public key. The kid must name the DID.
    signers: result.signatures.flatMap(({ status, signer }) =>
      status === "VALID" && signer?.source === "did" && signer.id ? [whole(signer.id)] : [],
    ),
  };
}

/** The card was found at or under the endpoint, or lists it, or lists a path that it is under. */
function describes(endpoint: URL, foundAt: string, interfaceUrls: string[]): boolean {
  const folder = (url: string): string => `${URL.parse(url)?.href.replace(/\/$/, "")}/`;
  const own = folder(endpoint.href);
  const covers = (listed: string): boolean =>
    listed === own || (listed !== `${endpoint.origin}/` && own.startsWith(listed));
  return namesCard(endpoint) || folder(foundAt).startsWith(own) || interfaceUrls.map(folder).some(covers);
}

function namesCard({ pathname }: URL): boolean {
  return pathname.toLowerCase().endsWith(".json");
}

function withoutCard(endpoint: URL, probe: Unanswered): Check {
  const isAbsentOrPrivate = ["NOT_FOUND", "AUTH_REQUIRED"].includes(probe.problem.code);
  if (namesCard(endpoint) || !isAbsentOrPrivate) return unanswered(card, probe);
  return card.warn(`It may be a task endpoint, but only a card could confirm that. ${probe.problem.detail}`);
}

function cardCheck({ cardUrl, describesEndpoint, malformed }: Inspected): Check {
  const url = clip(cardUrl);
  if (!describesEndpoint)
    return card.warn(`The card at ${url} does not list this endpoint, so it may be another agent's.`);
  return malformed
    ? card.fail(`The card at ${url} is malformed. ${malformed}`)
    : card.pass(`Its card is at ${url}.`);
}

/** IDProva puts the member at the top. A2A 1.0 keeps such members in an extension's params. */
function namedDid(served: JsonObject): string | null {
  const extensions = itemsOf(valueAt(served, "/capabilities/extensions")).filter((extension) =>
    asString(valueAt(extension, "/uri"))?.startsWith("https://idprova.dev/"),
  );
  const candidates = [
    valueAt(served, "/idprova/did"),
    valueAt(served, "/metadata/idprova/did"),
    ...extensions.map((extension) => valueAt(extension, "/params/did")),
  ];
  return candidates.find((value) => typeof value === "string") ?? null;
}

function metadataCheck(named: string | null, did: string): Check {
  if (named === did) return metadata.pass("The card's IDProva metadata names this DID.");
  return metadata.warn(
    named === null
      ? "The card should have IDProva metadata that names this DID, in idprova.did."
      : `The card's IDProva metadata names another DID: ${clip(named)}.`,
  );
}
