import { createSigner, type Signer } from "@/lib/did/signer";
import { canonicalJson } from "@/lib/json/digest";
import { asObject, type Json, type JsonObject } from "@/lib/json/value";
import { LINKAGE_PATH } from "../domain-linkage";
import { WELL_KNOWN_PATH } from "../services/anp/well-known";
import { IDPROVA_CONTEXT } from "../services/idprova";

/** What an address answers with: a JSON body, or a function of the request. */
export type Page = Json | ((request: Request) => Response | Promise<Response>);

/** A made-up agent, and the hosts that it is spread over. Every part may be altered before it is served. */
export interface ExampleAgent {
  did: string;
  signer: Signer;
  document: JsonObject & { service: JsonObject[] };
  services: Record<"mcp" | "a2a" | "discovery" | "verify" | "messages", JsonObject>;
  /** By URL. */
  pages: Map<string, Page>;
  txtRecords: Record<string, string[]>;
}

const PROFILES = ["anp.core.binding.v1", "anp.identity.discovery.v1", "anp.direct.base.v1"];
const YEAR_MS = 365 * 24 * 3600 * 1000;

const TOOLS = [
  {
    name: "find_invoice",
    description: "Find an invoice by its number.",
    inputSchema: { type: "object", properties: { number: { type: "string" } }, required: ["number"] },
    annotations: { readOnlyHint: true },
  },
];

export function exampleAgent(
  now: Date,
  {
    home = "https://ledger.example",
    cards = "https://agents.example",
    tools = "https://toolhost.example",
  } = {},
): ExampleAgent {
  const signer = createSigner();
  const { host, hostname } = new URL(home);
  const did = `did:web:${encodeURIComponent(host)}`;
  const services = {
    mcp: { id: "#tools", type: "MCPTools", serviceEndpoint: `${tools}/mcp` },
    a2a: { id: "#tasks", type: "A2ATask", serviceEndpoint: `${cards}/ledger/agent-card.json` },
    discovery: { id: "#discovery", type: "AgentDiscovery", serviceEndpoint: `${home}/discovery` },
    verify: { id: "#verify", type: "DelegationVerify", serviceEndpoint: `${home}/verify` },
    messages: {
      id: "#messages",
      type: "ANPMessageService",
      serviceEndpoint: `${home}/anp`,
      serviceDid: did,
      profiles: [...PROFILES],
      securityProfiles: ["transport-protected"],
    },
  };
  const document = {
    ...keyedDocument(did, signer),
    trustLevel: "L1",
    service: Object.values<JsonObject>(services),
  };
  const pages = new Map<string, Page>([
    [`${home}/.well-known/did.json`, document],
    [`${tools}/mcp`, mcpServer],
    [
      `${tools}${LINKAGE_PATH}`,
      { linked_dids: [signer.signJws(linkageClaims(did, tools, now), { kid: `${did}#key-1` })] },
    ],
    [services.a2a.serviceEndpoint, signedCard(did, signer, cards)],
    [
      `${home}/discovery`,
      { did, protocols: { mcp: "2025-11-25", a2a: "1.0" }, trustLevel: "L1", delegationStatus: "active" },
    ],
    [`${home}/verify`, { valid: false, error: "The token has expired." }],
    [`${home}/anp`, capabilitiesOf(did)],
    [`${home}${WELL_KNOWN_PATH}`, { ...structuredClone(services.messages), id: `${did}#service` }],
  ]);
  const record = `idprova=1 did=${did} fingerprint=${signer.publicKeyMultibase.slice(0, 16)}`;
  return { did, signer, document, services, pages, txtRecords: { [`_idprova.${hostname}`]: [record] } };
}

export function serve({ pages }: ExampleAgent, request: Request): Response | Promise<Response> {
  const page = pages.get(request.url);
  if (page === undefined) return new Response("Not found", { status: 404 });
  return typeof page === "function" ? page(request) : Response.json(page);
}

export function keyedDocument(did: string, { publicKeyMultibase }: Signer): JsonObject {
  return {
    "@context": ["https://www.w3.org/ns/did/v1", IDPROVA_CONTEXT],
    id: did,
    verificationMethod: [{ id: `${did}#key-1`, type: "Multikey", controller: did, publicKeyMultibase }],
    authentication: ["#key-1"],
    assertionMethod: ["#key-1"],
  };
}

export function linkageClaims(did: string, origin: string, now: Date): JsonObject & { vc: JsonObject } {
  const vc = {
    type: ["VerifiableCredential", "DomainLinkageCredential"],
    issuer: did,
    issuanceDate: new Date(now.getTime() - YEAR_MS).toISOString(),
    expirationDate: new Date(now.getTime() + YEAR_MS).toISOString(),
    credentialSubject: { id: did, origin },
  };
  return { iss: did, sub: did, vc };
}

export function capabilitiesOf(did: string, changes: JsonObject = {}): JsonObject {
  const result = {
    service_did: did,
    supported_profiles: PROFILES,
    supported_security_profiles: ["transport-protected"],
    limits: { max_request_bytes: "1048576" },
  };
  return { jsonrpc: "2.0", id: "agentprint-capabilities", result: { ...result, ...changes } };
}

export function signedCard(did: string, signer: Signer, origin: string): JsonObject {
  const card = {
    name: "Ledger",
    description: "Answers questions about invoices.",
    version: "1.0.0",
    supportedInterfaces: [{ url: `${origin}/ledger`, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    capabilities: { streaming: true },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [{ id: "invoices", name: "Invoices", description: "Looks up an invoice.", tags: ["billing"] }],
    idprova: { did, trustLevel: "L1" },
  };
  const token = signer.signJws(canonicalJson(card), { kid: `${did}#key-1`, typ: "JOSE" });
  const [header = "", , signature = ""] = token.split(".");
  return { ...card, signatures: [{ protected: header, signature }] };
}

async function mcpServer(request: Request): Promise<Response> {
  if (request.method !== "POST") return new Response(null, { status: 405 });
  const { id, method } = asObject(await request.json()) ?? {};
  if (id === undefined) return new Response(null, { status: 202 });
  const greeting = {
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "ledger", version: "1.0.0" },
  };
  const result = method === "initialize" ? greeting : method === "tools/list" ? { tools: TOOLS } : null;
  return Response.json({
    jsonrpc: "2.0",
    id,
    ...(result ? { result } : { error: { code: -32601, message: "Method not found" } }),
  });
}
