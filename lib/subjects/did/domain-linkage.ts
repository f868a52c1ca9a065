import { clip } from "@/lib/core/wording";
import { findKey, type KeyedDocument } from "@/lib/did/document";
import { type CompactJws, decodeClaims, decodeCompactJws, verifyCompactJws } from "@/lib/did/jws";
import {
  asObject,
  asString,
  isObject,
  itemsOf,
  type Json,
  type JsonObject,
  stringsOf,
} from "@/lib/json/value";
import type { Reply } from "./ask";
import { faultsOf } from "./rule";

export const LINKAGE_PATH = "/.well-known/did-configuration.json";

/** Whether an origin's did-configuration.json vouches for a DID. */
export interface Linkage {
  status: "HOLDS" | "BROKEN" | "UNCHECKED";
  detail: string;
}

/** Bounds the signatures that one origin can ask to have verified. */
const MAX_CREDENTIALS = 16;

export function judgeLinkage(reply: Reply, origin: string, identity: KeyedDocument, now: Date): Linkage {
  const broken = (detail: string): Linkage => ({ status: "BROKEN", detail });
  if ("problem" in reply) {
    return {
      status: "UNCHECKED",
      detail: `Its did-configuration.json could not be fetched. ${reply.problem.detail}`,
    };
  }
  if (!reply.ok || !isObject(reply.json)) return broken(`${clip(origin)} serves no did-configuration.json.`);
  // A DID can sign a credential for any origin. The proof is that the origin itself serves it.
  if (new URL(reply.url).origin !== origin)
    return broken("Its did-configuration.json is served by another origin.");

  const items = itemsOf(reply.json.linked_dids);
  const faults = jwtsAbout(identity.did, items).map(
    ({ jws, claims }) => signatureFault(jws, identity) ?? credentialFaults(jws, claims, origin, now)[0],
  );
  if (faults.includes(undefined)) {
    return {
      status: "HOLDS",
      detail: `${clip(origin)} serves a domain-linkage credential that this DID signed.`,
    };
  }
  if (faults[0]) return broken(`Its domain-linkage credential does not hold. ${faults[0]}`);
  return items.some((item) => asObject(asObject(item)?.credentialSubject)?.id === identity.did)
    ? {
        status: "UNCHECKED",
        detail: "Its domain-linkage credential is JSON-LD, and only JWT credentials are verified.",
      }
    : broken("Its did-configuration.json has no credential for this DID.");
}

function jwtsAbout(did: string, items: Json[]): { jws: CompactJws; claims: JsonObject }[] {
  const found = stringsOf(items).flatMap((token) => {
    const decoded = decodeCompactJws(token);
    const payload = decoded.ok ? decodeClaims(decoded.jws) : decoded;
    return decoded.ok && payload.ok && payload.claims.iss === did
      ? [{ jws: decoded.jws, claims: payload.claims }]
      : [];
  });
  return found.slice(0, MAX_CREDENTIALS);
}

function signatureFault(jws: CompactJws, identity: KeyedDocument): string | null {
  const found = findKey(identity, jws.kid ?? "", "assertionMethod");
  const verified = found.ok ? verifyCompactJws(jws, found.key) : found;
  return verified.ok ? null : verified.detail;
}

function credentialFaults(jws: CompactJws, claims: JsonObject, origin: string, now: Date): string[] {
  const credential = asObject(claims.vc) ?? {};
  const subject = asObject(credential.credentialSubject) ?? {};
  const issuer = asObject(credential.issuer)?.id ?? credential.issuer ?? claims.iss;
  const starts = timesOf(credential.issuanceDate, claims.nbf);
  const ends = timesOf(credential.expirationDate, claims.exp);
  return faultsOf(
    ![credential.type].flat().includes("DomainLinkageCredential") && "It is not a DomainLinkageCredential.",
    [claims.sub, subject.id, issuer].some((id) => id !== claims.iss) && "Its subject is not its issuer.",
    originOf(asString(subject.origin) ?? "") !== origin && `It is for another origin than ${clip(origin)}.`,
    [...starts, ...ends].some(Number.isNaN) && "It lacks a readable issuanceDate or expirationDate.",
    starts.some((time) => time > now.getTime()) && "It is not valid yet.",
    ends.some((time) => time <= now.getTime()) && "It has expired.",
    credential.id !== undefined && "It has an id, which the specification forbids.",
    Object.keys(jws.header).length > 2 && "Its header holds more than alg and kid.",
  );
}

/** The credential's own time, which is required, and the JWT's, which binds too where it is given. */
function timesOf(date: Json | undefined, seconds: Json | undefined): number[] {
  const own = Date.parse(asString(date) ?? "");
  return seconds === undefined ? [own] : [own, typeof seconds === "number" ? seconds * 1000 : Number.NaN];
}

/** The specification's own example leaves out the scheme. */
function originOf(text: string): string | null {
  const url = URL.parse(text.includes("://") ? text : `https://${text}`);
  return url && url.href === `${url.origin}/` ? url.origin : null;
}
