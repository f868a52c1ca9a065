import type { A2aResult } from "@/lib/a2a/result";
import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { asString, itemsOf, type JsonObject } from "@/lib/json/value";
import { asUnanswered, type Unanswered, unanswered } from "../ask";
import { rule } from "../rule";
import { type Followed, followedOf, inspectionCheck } from "./follow";
import { idprovaType } from "./idprova";
import type { ServiceType } from "./type";

interface Inspected {
  followed: Followed;
  cardUrl: string;
  interfaceUrls: string[];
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
    probe: (endpoint, _setting, visit) =>
      visit.follow("a2a", endpoint.href).then((verdict) => {
        const result = verdict as A2aResult;
        return {
          followed: followedOf("a2a", verdict),
          cardUrl: result.cardUrl ?? endpoint.href,
          interfaceUrls: result.interfaces.map(({ url }) => url),
          namedDid: namedDid(result.card),
          // A matching key would not do: a DID document can list anyone's public key. The kid must name the DID.
          signers: result.signatures.flatMap(({ status, signer }) =>
            status === "VALID" && signer?.source === "did" && signer.id ? [signer.id] : [],
          ),
        };
      }, asUnanswered),

    judge(probe, { entry, identity: { did } }) {
      const endpoint = new URL(entry.endpoint ?? "");
      if ("problem" in probe) return { checks: [withoutCard(endpoint, probe)] };
      const { followed, cardUrl, signers } = probe;
      return {
        checks: [cardCheck(endpoint, probe), metadataCheck(probe.namedDid, did), inspectionCheck(followed)],
        followed,
        answeredAt: cardUrl,
        signedCard: signers.includes(did) && URL.parse(cardUrl)?.origin === endpoint.origin,
      };
    },
  },
};

function namesCard({ pathname }: URL): boolean {
  return pathname.toLowerCase().endsWith(".json");
}

function withoutCard(endpoint: URL, probe: Unanswered): Check {
  if (namesCard(endpoint) || probe.problem.code !== "NOT_FOUND") return unanswered(card, probe);
  return card.warn(
    `It may be a task endpoint, but without a card that cannot be told. ${probe.problem.detail}`,
  );
}

function cardCheck(endpoint: URL, { cardUrl, interfaceUrls }: Inspected): Check {
  const folder = (url: string): string => `${URL.parse(url)?.href.replace(/\/$/, "")}/`;
  const own = folder(endpoint.href);
  const belongs =
    namesCard(endpoint) || folder(cardUrl).startsWith(own) || interfaceUrls.map(folder).includes(own);
  return belongs
    ? card.pass(`Its card is at ${clip(cardUrl)}.`)
    : card.warn(`The card at ${clip(cardUrl)} does not list this endpoint, so it may be another agent's.`);
}

/** IDProva puts the member at the top. A2A 1.0 keeps such members in an extension's params. */
function namedDid(served: JsonObject): string | null {
  const extensions = itemsOf(valueAt(served, "/capabilities/extensions")).filter((extension) =>
    asString(valueAt(extension, "/uri"))?.startsWith("https://idprova.dev/"),
  );
  const places = [
    valueAt(served, "/idprova/did"),
    valueAt(served, "/metadata/idprova/did"),
    ...extensions.map((extension) => valueAt(extension, "/params/did")),
  ];
  return places.find((value) => typeof value === "string") ?? null;
}

function metadataCheck(named: string | null, did: string): Check {
  if (named === did) return metadata.pass("The card's IDProva metadata names this DID.");
  return metadata.warn(
    named === null
      ? "The card should have IDProva metadata that names this DID, in idprova.did."
      : `The card's IDProva metadata names another DID: ${clip(named)}.`,
  );
}
