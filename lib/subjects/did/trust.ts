import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { controllersOf, type KeyedDocument } from "@/lib/did/document";
import { type DidResolver, methodOf, type ResolvedDid } from "@/lib/did/resolve";
import { valueAt } from "@/lib/json/pointer";
import { asString, itemsOf, type JsonObject, stringsOf } from "@/lib/json/value";
import { looksPrivate } from "@/lib/net/address-policy";
import type { Visit } from "@/lib/subjects/subject";
import { asUnanswered, type Unanswered } from "./ask";
import { listed, rule } from "./rule";
import { speaksForDomain } from "./same-domain";

/** What DNS and the controller say about a claim of L1 or above. */
export interface TrustEvidence {
  name: string;
  records: string[] | Unanswered;
  /** The controller's multibase keys, from its own document; null when that could not be fetched. */
  controllerKeys: string[] | null;
}

const FINGERPRINT_LENGTH = 16;
const VERIFIED_LEVEL = /^L[1-4]$/;

const trust = rule("trust", "Trust level");

/** IDProva's code puts the level at the top, and its specification in the metadata service. */
export function claimedLevel(document: JsonObject): string | null {
  const inServices = itemsOf(document.service).map((service) =>
    valueAt(service, "/serviceEndpoint/trustLevel"),
  );
  return stringsOf([document.trustLevel, ...inServices])[0] ?? null;
}

/** Null when there is no claim to check, or no public domain to ask. */
export async function captureTrust(
  identity: ResolvedDid,
  visit: Visit,
  resolver: DidResolver,
): Promise<TrustEvidence | null> {
  if (!VERIFIED_LEVEL.test(claimedLevel(identity.document) ?? "")) return null;
  const { parsed, method } = methodOf(identity.did);
  const host = "locate" in method ? method.locate(parsed).hostname : null;
  if (host === null || looksPrivate(host)) return null;
  const name = `_idprova.${host}`;
  const records = await visit.net.resolveTxt(name, visit.signal).catch(asUnanswered);
  const vouched = Array.isArray(records) ? vouchingRecords(records, identity)[0]?.get("did") : undefined;
  if (vouched === undefined) return { name, records, controllerKeys: null };
  const controller = vouched === identity.did ? identity : await resolver.resolve(vouched);
  return { name, records, controllerKeys: "keys" in controller ? multibaseKeys(controller) : null };
}

export function trustCheck(identity: ResolvedDid, evidence: TrustEvidence | null): Check {
  const level = claimedLevel(identity.document);
  if (level === null) return trust.skip("The document claims no trust level.");
  if (level === "L0") return trust.skip("It claims L0, self-declared, which leaves nothing to check.");
  if (!VERIFIED_LEVEL.test(level))
    return trust.warn(`It claims ${JSON.stringify(clip(level, 40))}, which is none of L0 to L4.`);
  const claim = `It claims ${level}.`;
  if (identity.source === "supplied") return trust.skip(`${claim} DNS was not asked.`);
  if (!evidence) return trust.warn(`${claim} It has no public domain whose DNS could confirm that.`);

  const { name, records, controllerKeys } = evidence;
  if (!Array.isArray(records)) return trust.warn(`${claim} ${records.problem.detail}`);
  const named = parseRecords(records).map((record) => record.get("did") ?? "no DID");
  if (named.length === 0)
    return trust.warn(`${claim} Nothing confirms it: ${name} has no IDProva TXT record.`);
  const vouching = vouchingRecords(records, identity);
  const controller = vouching[0]?.get("did");
  if (!controller)
    return trust.fail(`${claim} But ${name} names ${listed(named)}, not the document's controller.`);
  if (!controllerKeys?.length) {
    return trust.warn(
      `${claim} ${name} names its controller, whose multibase key could not be fetched to match the fingerprint.`,
    );
  }
  const fingerprints = controllerKeys.map((key) => key.slice(0, FINGERPRINT_LENGTH));
  if (
    !vouching.some(
      (record) => record.get("did") === controller && fingerprints.includes(record.get("fingerprint") ?? ""),
    )
  ) {
    return trust.fail(`${claim} But the fingerprint at ${name} is not that of a key of its controller.`);
  }
  if (controller !== identity.did && !speaksForDomain(identity)) {
    return trust.warn(
      `${claim} ${name} names its controller, but anyone can name that controller, and the domain's owner may not have published this document.`,
    );
  }
  const beyond = level === "L1" ? "" : ` That is L1; ${level} remains a claim.`;
  return trust.pass(
    `${claim} ${name} names its controller, ${clip(controller)}, and that controller's key.${beyond}`,
  );
}

function parseRecords(records: string[]): Map<string, string>[] {
  const pairOf = (field: string): [string, string] => [
    field.slice(0, field.indexOf("=")),
    field.slice(field.indexOf("=") + 1),
  ];
  return records
    .map((record) => new Map(record.split(/[\s;]+/).map(pairOf)))
    .filter((record) => record.get("idprova") === "1");
}

/** A document that names no controller is its own. */
function vouchingRecords(records: string[], { did, document }: KeyedDocument): Map<string, string>[] {
  const controllers = document.controller === undefined ? [did] : controllersOf(document);
  return parseRecords(records).filter((record) => controllers.includes(record.get("did") ?? ""));
}

function multibaseKeys({ document, keys }: KeyedDocument): string[] {
  return keys.flatMap(
    ({ pointer, material }) =>
      (material.ok && asString(valueAt(document, `${pointer}/publicKeyMultibase`))) || [],
  );
}
