import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { didOf, parseDid } from "@/lib/did/syntax";
import { asString } from "@/lib/json/value";
import { webUrlOf } from "../../endpoint";
import type { IdentityService, Messaging } from "../../result";
import { rule } from "../../rule";
import type { Entry, ServiceContext } from "../type";

export const ANP_TYPE = "ANPMessageService";

const single = rule("one-ingress", "One ingress");
const serviceDid = rule("service-did", "Service DID");

/** How many parts of each method's identifier name the domain alone. */
const DOMAIN_PARTS = new Map([
  ["web", 1],
  ["wba", 1],
  ["webvh", 2],
]);

/** No flag marks the entry that other domains may call, but only one with a `serviceDid` can be it. */
function isCrossDomain({ raw }: Entry): boolean {
  return raw.serviceDid !== undefined && raw.serviceDid !== null;
}

export function ingressCheck({ entry, entries }: ServiceContext): Check {
  const all = entries.filter(({ type }) => type === ANP_TYPE);
  const callable = all.filter(isCrossDomain).length;
  if (callable > 1 && isCrossDomain(entry)) {
    return single.fail(
      `${callable} endpoints have a serviceDid, and only one may be callable across domains.`,
    );
  }
  return all.length > 1
    ? single.warn(`The document has ${all.length} message endpoints, and a sender may take the wrong one.`)
    : single.pass("It is the only message service.");
}

export function serviceDidCheck(entry: Entry): Check {
  if (!isCrossDomain(entry)) return serviceDid.warn("It has no serviceDid, so other domains cannot call it.");
  const text = asString(entry.raw.serviceDid) ?? "";
  const did = parseDid(text);
  if (!did) {
    return serviceDid.fail(
      didOf(text)
        ? "Its serviceDid is a DID URL. It must have no path, query or fragment."
        : "Its serviceDid is not a DID.",
    );
  }
  const parts = DOMAIN_PARTS.get(did.method);
  if (parts === undefined) return serviceDid.warn(`${clip(text)} is not the DID of a domain.`);
  return did.id.split(":").length > parts
    ? serviceDid.fail(`${clip(text)} has a path. A service is named by the DID of a bare domain.`)
    : serviceDid.pass(`${clip(text)} is the DID of a bare domain.`);
}

/** Where a message to this DID would go. `services` are the judged `entries`, in the same order. */
export function messagingOf(entries: Entry[], services: Pick<IdentityService, "status">[]): Messaging {
  const nowhere = (statement: string): Messaging => ({ endpoint: null, serviceDid: null, statement });
  const all = entries.filter(({ type }) => type === ANP_TYPE);
  const callable = all.filter(isCrossDomain);
  const [entry, ...rivals] = callable.length > 0 ? callable : all;
  if (!entry) return nowhere(`A message to this DID has nowhere to go: it lists no ${ANP_TYPE}.`);
  if (rivals.length > 0)
    return nowhere(
      `Where a message to this DID would go is ambiguous: ${rivals.length + 1} endpoints could take it.`,
    );
  if (!URL.canParse(entry.endpoint ?? ""))
    return nowhere("A message to this DID has nowhere to go: its message service has no URL.");
  // The parsed form shows the host that would really be contacted, whatever look-alikes the text has.
  const endpoint = webUrlOf(entry.endpoint)?.href ?? entry.endpoint ?? "";
  const named = asString(entry.raw.serviceDid) ?? null;
  const route = named
    ? `A message to this DID would go to ${clip(endpoint)}, a service that the document names as ${clip(named)}.`
    : `A message from this DID's own domain would go to ${clip(endpoint)}. Other domains cannot send one: the entry has no serviceDid.`;
  const caveat =
    services[entries.indexOf(entry)]?.status === "FAIL"
      ? " That service fails a check, so it may not arrive."
      : "";
  return { endpoint, serviceDid: named, statement: route + caveat };
}
