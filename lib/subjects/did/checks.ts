import type { Check, CheckStatus } from "@/lib/core/shapes";
import { plural } from "@/lib/core/wording";
import { referencesOf } from "@/lib/did/document";
import { RELATIONSHIPS } from "@/lib/did/relationships";
import type { ResolvedDid } from "@/lib/did/resolve";
import { didOf, isDid } from "@/lib/did/syntax";
import { isObject, itemsOf } from "@/lib/json/value";
import type { IdentityCapture } from "./capture";
import type { JudgedService } from "./judge-service";
import type { JudgedKey } from "./keys";
import { leadsBackToDid, shortId } from "./result";
import { checkFromFaults, faultsOf, listed, rule } from "./rule";

const resolution = rule("resolution", "Resolution");
const wellFormed = rule("document", "Document");
const keysRule = rule("keys", "Keys");
const servicesRule = rule("services", "Services");
const linkage = rule("linkage", "Links back");

const DID_CONTEXTS = [
  "https://www.w3.org/ns/did/v1",
  "https://www.w3.org/ns/did/v1.1",
  "https://w3id.org/did/v1",
];
const AID_CONTEXT = "https://idprova.dev/v1";

const SOURCES = {
  identifier: "The DID is its own key, so its document is derived from it.",
  web: "The DID's own domain serves a document with this id.",
  registry: "A registry serves a document with this id.",
};

export function resolutionCheck({ identity: { source, method, warnings }, refusal }: IdentityCapture): Check {
  if (refusal !== null) return resolution.fail(refusal);
  if (source !== "supplied") {
    const log = method === "webvh" ? " Every entry of its log verifies." : "";
    return checkFromFaults(resolution, { should: warnings }, SOURCES[source] + log);
  }
  const unresolved = "The DID was not resolved, so this may not be its document.";
  return warnings.length > 0
    ? resolution.warn([...warnings, unresolved].join(" "))
    : resolution.skip(unresolved);
}

export function documentCheck(identity: ResolvedDid): Check {
  const { did, document, keys } = identity;
  const mistyped = ["verificationMethod", ...RELATIONSHIPS, "service"].filter(
    (name) => !Array.isArray(document[name] ?? []),
  );
  const defined = new Set(keys.map(({ id }) => id));
  const undefinedIds = [
    ...new Set(RELATIONSHIPS.flatMap((name) => referencesOf(did, document, name))),
  ].filter((id) => !defined.has(id));
  const isForeign = (id: string): boolean => (didOf(id) ?? did) !== did;
  const [foreign, dangling] = [undefinedIds.filter(isForeign), undefinedIds.filter((id) => !isForeign(id))];
  const [firstContext] = [document["@context"]].flat();
  const must = faultsOf(
    mistyped.length > 0 && `These must be lists: ${listed(mistyped)}.`,
    !itemsOf(document.verificationMethod).every(isObject) && "Each verificationMethod must be an object.",
    ![document.controller ?? []].flat().every(isDid) && "Its controller must be a DID, or a list of them.",
    ...aidFaults(identity),
  );
  const should = faultsOf(
    firstContext !== undefined &&
      !DID_CONTEXTS.some((known) => known === firstContext) &&
      `Its @context does not start with ${DID_CONTEXTS[0]}.`,
    dangling.length > 0 &&
      `It refers to keys that it does not define: ${listed(dangling.map((id) => shortId(id, did)))}.`,
    foreign.length > 0 && `It authorises keys of other DIDs, which were not read: ${listed(foreign)}.`,
  );
  return checkFromFaults(wellFormed, { must, should }, "It is well formed.");
}

function aidFaults({ method, document }: ResolvedDid): string[] {
  if (method !== "aid" && method !== "idprova") return [];
  const missing = ["controller", "verificationMethod", "authentication"].filter(
    (name) => [document[name] ?? []].flat().length === 0,
  );
  return faultsOf(
    missing.length > 0 && `An IDProva identity must have ${listed(missing)}.`,
    ![document["@context"]].flat().includes(AID_CONTEXT) &&
      `An IDProva identity must list ${AID_CONTEXT} in @context.`,
  );
}

function named(items: { id: string; status: CheckStatus }[], status: CheckStatus, did: string): string {
  return listed([
    ...new Set(items.filter((item) => item.status === status).map(({ id }) => shortId(id, did))),
  ]);
}

export function keysCheck(keys: JudgedKey[], did: string): Check {
  const [failing, warning] = [named(keys, "FAIL", did), named(keys, "WARN", did)];
  const usable = keys.filter(
    ({ keyType, relationships }) => keyType !== null && relationships.length > 0,
  ).length;
  const must = faultsOf(failing && `These cannot be used: ${failing}.`);
  const should = faultsOf(
    warning && `These need attention: ${warning}.`,
    usable === 0 && "It has no key that could be read and is authorised for anything.",
  );
  return checkFromFaults(keysRule, { must, should }, `It has ${plural(usable, "usable key")}.`);
}

export function servicesCheck(services: JudgedService[], did: string): Check {
  const [failing, warning, skipped] = (["FAIL", "WARN", "SKIP"] as const).map((status) =>
    named(services, status, did),
  );
  const passing = services.filter(({ status }) => status === "PASS").length;
  const unseen = skipped ? ` Not contacted: ${skipped}.` : "";
  if (!failing && !warning && passing === 0)
    return servicesRule.skip(unseen.trim() || "It lists no services.");
  const faults = {
    must: faultsOf(failing && `These fail: ${failing}.`),
    should: faultsOf(warning && `These need attention: ${warning}.`),
  };
  const check = checkFromFaults(
    servicesRule,
    faults,
    `${passing} of ${plural(services.length, "service")} passed.`,
  );
  return { ...check, detail: check.detail + unseen };
}

export function linkageCheck(services: JudgedService[], did: string): Check {
  const claimed = services.filter(({ link }) => link?.status === "CLAIMED").map(({ id }) => shortId(id, did));
  if (claimed.length > 0)
    return linkage.warn(`Nothing but the document ties these to this DID: ${listed([...new Set(claimed)])}.`);
  return services.some(({ link }) => leadsBackToDid(link))
    ? linkage.pass("Every web endpoint leads back to this DID.")
    : linkage.skip("No endpoint was checked.");
}
