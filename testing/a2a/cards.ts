import { generateKeyPairSync, sign } from "node:crypto";
import { generateAgentCardSignature } from "@a2a-js/sdk";
import canonicalize from "canonicalize";

export const ORIGIN = "https://agent.example.com";

/** A well-formed 1.0 card that every payload form leaves whole. */
export function sampleCard(origin = ORIGIN, overrides = {}) {
  return {
    name: "Library desk",
    description: "Finds and reserves books.",
    version: "1.0.0",
    provider: { organization: "Example Library", url: origin },
    supportedInterfaces: interfacesAt(origin),
    capabilities: { streaming: true },
    securitySchemes: schemesAt(origin),
    securityRequirements: [{ schemes: { sso: { list: ["read"] } } }],
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [sampleSkill("find"), sampleSkill("reserve")],
    ...overrides,
  };
}

/** The same agent, in the shape of 0.3. */
export function olderCard(origin = ORIGIN, overrides = {}) {
  const { supportedInterfaces, securityRequirements, ...shared } = sampleCard(origin);
  return {
    ...shared,
    protocolVersion: "0.3.0",
    url: `${origin}/a2a`,
    preferredTransport: "JSONRPC",
    securitySchemes: { sso: { type: "openIdConnect", openIdConnectUrl: `${origin}/openid` } },
    security: [{ sso: ["read"] }],
    ...overrides,
  };
}

export function sampleSkill(id: string, overrides = {}) {
  return {
    id,
    name: `Books: ${id}`,
    description: `Helps to ${id} a book.`,
    tags: ["books", "loans"],
    ...overrides,
  };
}

export function interfacesAt(origin: string) {
  return [{ url: `${origin}/a2a`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }];
}

export function schemesAt(origin: string) {
  const clientCredentials = { tokenUrl: `${origin}/token`, scopes: { read: "Read the catalogue" } };
  return { sso: { oauth2SecurityScheme: { flows: { clientCredentials } } } };
}

/** A fresh P-256 key. `header` adds to, or replaces, the protected header's members. */
export function createCardKey(origin = ORIGIN, kid = "key-1") {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const jwk = { ...publicKey.export({ format: "jwk" }), kid };
  const usual = { alg: "ES256", typ: "JOSE", kid, jku: `${origin}/jwks.json` };
  const sdkSigner = (header = {}) => generateAgentCardSignature(privateKey, { ...usual, ...header });

  /** One entry of `signatures`, over exactly this text. */
  function signText(payload: string, header: object | string = {}) {
    const encode = (text: string) => Buffer.from(text).toString("base64url");
    const encoded = encode(typeof header === "string" ? header : JSON.stringify({ ...usual, ...header }));
    const signed = Buffer.from(`${encoded}.${encode(payload)}`);
    const signature = sign("sha256", signed, { key: privateKey, dsaEncoding: "ieee-p1363" });
    return { protected: encoded, signature: signature.toString("base64url") };
  }

  return {
    jwk,
    jwks: { keys: [jwk] },
    sdkSigner,
    signText,
    /** Signs with the official JavaScript SDK. */
    sign: (card: object, header = {}) => sdkSigner(header)(card as never),
    signAsServed: (card: object) => ({ ...card, signatures: [signText(String(canonicalize(card)))] }),
  };
}
