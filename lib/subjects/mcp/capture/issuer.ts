import type { Finding } from "@/lib/core/shapes";
import { asString, type JsonObject, stringsOf } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import { finding } from "./findings";
import { type FindMetadata, type Metadata, wellKnown, withoutFinalSlash } from "./metadata";
import type { AuthorizationServer } from "./types";

const SUBJECT = "OAuth authorization server";
const ENDPOINTS = ["authorization_endpoint", "token_endpoint", "registration_endpoint"];

export async function findIssuerMetadata(issuer: string, find: FindMetadata): Promise<Metadata | undefined> {
  const url = URL.parse(issuer);
  if (!url) return undefined;
  const places = [
    wellKnown(url, "oauth-authorization-server"),
    wellKnown(url, "openid-configuration"),
    `${url.origin}${withoutFinalSlash(url.pathname)}/.well-known/openid-configuration`,
  ];
  return find(places, ["issuer", ...ENDPOINTS]);
}

export function describeIssuer(issuer: string, metadata: Metadata | undefined): AuthorizationServer {
  const document = metadata?.document ?? {};
  const registration: AuthorizationServer["registration"] = [];
  if (document.client_id_metadata_document_supported === true)
    registration.push("CLIENT_ID_METADATA_DOCUMENT");
  if (asString(document.registration_endpoint)) registration.push("DYNAMIC");
  return {
    issuer,
    metadataUrl: metadata?.url ?? null,
    issuerMatch: metadata ? matchIssuer(issuer, asString(document.issuer) ?? "") : null,
    authorizationEndpoint: asString(document.authorization_endpoint) ?? null,
    tokenEndpoint: asString(document.token_endpoint) ?? null,
    pkce: metadata ? pkceOf(document) : null,
    registration,
  };
}

export function issuerFaults(issuer: string, metadata: Metadata | undefined, net: Net): Finding[] {
  if (!metadata) return [finding("oauth-issuer-metadata-missing", SUBJECT, "", issuer)];
  const { document } = metadata;
  const { issuerMatch, pkce } = describeIssuer(issuer, metadata);
  const both = `${JSON.stringify(document.issuer ?? null)} for ${JSON.stringify(issuer)}`;
  const insecure = ENDPOINTS.flatMap((member) => {
    const url = asString(document[member]);
    if (!url || URL.parse(url)?.protocol === "https:" || net.isAllowListed(url)) return [];
    return finding("oauth-endpoint-insecure", SUBJECT, `/${member}`, url);
  });
  return [
    issuerMatch === "TRAILING_SLASH" && finding("oauth-issuer-trailing-slash", SUBJECT, "/issuer", both),
    issuerMatch === "MISMATCH" && finding("oauth-issuer-mismatch", SUBJECT, "/issuer", both),
    pkce !== "S256" && finding("oauth-pkce-missing", SUBJECT, "/code_challenge_methods_supported", issuer),
    ...insecure,
  ].filter((one) => one !== false);
}

function matchIssuer(expected: string, named: string): AuthorizationServer["issuerMatch"] {
  if (named === expected) return "EXACT";
  return withoutFinalSlash(named) === withoutFinalSlash(expected) ? "TRAILING_SLASH" : "MISMATCH";
}

function pkceOf(document: JsonObject): AuthorizationServer["pkce"] {
  const methods = stringsOf(document.code_challenge_methods_supported);
  if (methods.includes("S256")) return "S256";
  return methods.length > 0 ? "NO_S256" : "NOT_ADVERTISED";
}
