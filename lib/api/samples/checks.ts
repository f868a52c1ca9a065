import type { Samples } from "./sample";
import { AGENT_DID } from "./tokens";

export const TOOL = {
  name: "delete_note",
  description: "Delete one note.",
  inputSchema: { type: "object" },
};

const CARD = {
  name: "Library desk",
  description: "Finds books.",
  version: "1.0.0",
  supportedInterfaces: [
    { url: "https://agent.example/a2a", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ],
  capabilities: {},
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "find", name: "Find", description: "Finds a book.", tags: ["books"] }],
};

export function checkSamples(base: string): Samples {
  const endpoint = `${base}/mcp`;
  const inspected = {
    headline: "No risk signals…",
    status: "INSPECTED",
    endpoint,
    findings: [],
    tools: [{ name: "inspect_mcp_server" }],
    surfaceHash: "…",
  };
  const cardRead = {
    headline: "This A2A … card …",
    checks: [{ id: "fetch", status: "PASS" }],
    name: "…",
    cardSha256: "…",
  };
  return {
    "GET /api/v1/mcp/inspect": {
      query: { endpoint },
      answer: {
        ...inspected,
        drift: { status: "FIRST_OBSERVATION" },
        observationId: "…",
        links: { permalink: `${base}/observations/…` },
      },
    },
    "POST /api/v1/mcp/inspect": {
      body: { endpoint, headers: { "X-Api-Key": "sample-credential" } },
      answer: { ...inspected, private: true, drift: { status: "NOT_COMPARABLE" } },
    },
    "POST /api/v1/mcp/analyze": {
      body: { tools: [TOOL] },
      answer: {
        mode: "OFFLINE",
        tools: [{ name: TOOL.name, shownClass: "write", destructive: true }],
        findings: [],
        inventoryHash: "…",
      },
    },
    "GET /api/v1/a2a/inspect": {
      query: { url: "$AGENT_URL" },
      answer: { ...cardRead, drift: { status: "FIRST_OBSERVATION" }, observationId: "…" },
    },
    "POST /api/v1/a2a/inspect": {
      body: { url: "$AGENT_URL", headers: { "X-Api-Key": "sample-credential" } },
      answer: { ...cardRead, private: true, drift: { status: "NOT_COMPARABLE" } },
    },
    "POST /api/v1/a2a/analyze": {
      body: { card: CARD },
      answer: { name: CARD.name, specVersion: "1.0", skills: [{ id: "find" }], signatures: [] },
    },
    "GET /api/v1/did/inspect": {
      query: { did: AGENT_DID },
      answer: { did: AGENT_DID, source: "identifier", keys: [{ keyType: "Ed25519" }], services: [] },
    },
    "POST /api/v1/did/analyze": {
      body: {
        document: {
          id: "did:web:agent.example",
          verificationMethod: [
            {
              id: "#key-1",
              type: "Multikey",
              controller: "did:web:agent.example",
              publicKeyMultibase: AGENT_DID.replace("did:key:", ""),
            },
          ],
          authentication: ["#key-1"],
        },
      },
      answer: {
        did: "did:web:agent.example",
        source: "supplied",
        keys: [{ id: "did:web:agent.example#key-1", keyType: "Ed25519" }],
      },
    },
  };
}
