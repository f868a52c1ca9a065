import { clip } from "@/lib/core/wording";
import { asString, isObject, ownMember, stringsOf } from "@/lib/json/value";
import type { SecurityRequirement, SecurityScheme } from "../result";
import { child, children, entries, type Field, isSet, items, text, texts, typedChoice } from "./field";
import { FLOWS } from "./schemas";

type SchemeType = SecurityScheme["type"];

/** The 1.0 wrapper of each older `type`. */
const WRAPPERS: Record<string, SchemeType> = {
  apiKeySecurityScheme: "apiKey",
  httpAuthSecurityScheme: "http",
  oauth2SecurityScheme: "oauth2",
  openIdConnectSecurityScheme: "openIdConnect",
  mtlsSecurityScheme: "mutualTLS",
};

const URL_MEMBERS = [
  "openIdConnectUrl",
  "oauth2MetadataUrl",
  "authorizationUrl",
  "deviceAuthorizationUrl",
  "tokenUrl",
  "refreshUrl",
];

const SUMMARIES: Record<SchemeType, (body: Field) => string> = {
  apiKey: (body) =>
    `API key in the ${keyLocationOf(body) ?? "unstated location"} "${text(body, "name") ?? ""}"`,
  http: (body) => `HTTP ${text(body, "scheme") ?? "authentication"}`,
  oauth2: () => "OAuth 2.0",
  openIdConnect: () => "OpenID Connect",
  mutualTLS: () => "Mutual TLS",
  unknown: () => "Not a kind of scheme that A2A defines",
};

export function schemesOf(card: Field): SecurityScheme[] {
  return children(card, "securitySchemes")
    .flatMap(entries)
    .map(([name, scheme]) => describeScheme(name, scheme));
}

/** The security requirements of a card or a skill, in the 1.0 spelling and the older one. */
export function requirementsOf(owner: Field): SecurityRequirement[] {
  const current = children(owner, "securityRequirements").flatMap(items).map(describeRequirement);
  // A hybrid card says the same thing twice.
  const seen = new Set(current.map(({ schemes }) => JSON.stringify(schemes)));
  const older = children(owner, "security").flatMap(items).map(describeRequirement);
  return [...current, ...older.filter(({ schemes }) => !seen.has(JSON.stringify(schemes)))];
}

function describeScheme(name: string, scheme: Field): SecurityScheme {
  const wrapped = choicesOf(scheme, Object.keys(WRAPPERS));
  const flatType = Object.values(WRAPPERS).find((type) => type === text(scheme, "type"));
  const type = ownMember(WRAPPERS, wrapped[0]?.[0] ?? "") ?? flatType ?? "unknown";
  const body = wrapped[0]?.[1] ?? scheme;
  // Clients differ over which of several forms they read, so the URLs of all of them count.
  const bodies = [...wrapped.map(([, field]) => field), scheme];
  const flows = bodies.flatMap((each) => choicesOf(child(each, "flows"), Object.keys(FLOWS.members)));
  const flowBodies = flows.map(([, flow]) => flow);
  return {
    name,
    type,
    summary: clip(SUMMARIES[type](body)),
    urls: urlsOf([...bodies, ...flowBodies]),
    flows: [...new Set(flows.map(([flow]) => flow))],
    scopes: [
      ...new Set(flowBodies.flatMap((flow) => entries(child(flow, "scopes")).map(([scope]) => scope))),
    ],
    keyLocation: type === "apiKey" ? keyLocationOf(body) : null,
    pointer: scheme.pointer,
  };
}

function choicesOf(field: Field, names: string[]): [string, Field][] {
  const typed = typedChoice(field);
  const given = names.map((name): [string, Field] => [name, child(field, name)]);
  return [...given.filter(([, choice]) => isSet(choice)), ...(typed ? [typed] : [])];
}

function urlsOf(holders: Field[]): SecurityScheme["urls"] {
  const urls = holders.flatMap((holder) =>
    URL_MEMBERS.flatMap((role) => {
      const { value, pointer } = child(holder, role);
      const url = asString(value);
      return url ? [{ role, url, pointer }] : [];
    }),
  );
  return urls.filter((a, index) => urls.findIndex((b) => a.role === b.role && a.url === b.url) === index);
}

function keyLocationOf(body: Field): string | null {
  return text(body, "location") ?? text(body, "in");
}

function describeRequirement(requirement: Field): SecurityRequirement {
  const wrapped = child(requirement, "schemes");
  const schemes = entries(isObject(wrapped.value) ? wrapped : requirement).map(([name, scopes]) => ({
    name,
    scopes: Array.isArray(scopes.value) ? stringsOf(scopes.value) : texts(scopes, "list"),
  }));
  return { schemes, pointer: requirement.pointer };
}
