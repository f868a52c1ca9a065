import { createMemoryNet } from "@/lib/net/memory";

// The made-up hosts that the dumps were made from. A re-check must find them unchanged, so never edit them.

const DID = "did:web:ledger.example";
const KEY = "z6Mkg85cj57u1F9TfZaS24NrCa5VVUDHYKFXUMXEXz9Pw32h";

export const TARGETS = [
  { kind: "mcp", query: { endpoint: "https://notes.example/mcp" } },
  { kind: "a2a", query: { url: "https://desk.example/card.json" } },
  { kind: "did", query: { did: DID } },
] as const;
export const WEBHOOK_URL = "https://hooks.example/agentprint";

const tools = (edition: number) => [
  {
    name: "find_note",
    description: `Finds a note. Edition ${edition}.`,
    inputSchema: { type: "object", properties: { phrase: { type: "string" } } },
  },
];

const card = (edition: number) => ({
  name: "Library desk",
  description: `Finds books. Edition ${edition}.`,
  version: "1.0.0",
  supportedInterfaces: [
    { url: "https://desk.example/a2a", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ],
  capabilities: {},
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [{ id: "find", name: "Find", description: "Finds a book.", tags: ["books"] }],
});

const didDocument = (edition: number) => ({
  "@context": ["https://www.w3.org/ns/did/v1"],
  id: DID,
  verificationMethod: [
    { id: `${DID}#key-${edition}`, type: "Multikey", controller: DID, publicKeyMultibase: KEY },
  ],
  authentication: [`${DID}#key-${edition}`],
});

/** Each edition differs from the last in all three targets. While `down`, all three fail. */
export function createWorld(edition: number) {
  const world = { edition, down: false, webhooks: [] as { headers: Record<string, string>; body: string }[] };
  const net = createMemoryNet(async (request) => {
    if (request.url === WEBHOOK_URL) {
      world.webhooks.push({ headers: Object.fromEntries(request.headers), body: await request.text() });
      return new Response(null, { status: 204 });
    }
    if (world.down) return new Response(null, { status: 500 });
    if (request.url === TARGETS[1].query.url) return Response.json(card(world.edition));
    if (request.url === "https://ledger.example/.well-known/did.json")
      return Response.json(didDocument(world.edition));
    if (request.method !== "POST") return new Response(null, { status: 404 });
    const { id, method } = await request.json();
    const result =
      method === "server/discover"
        ? { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } }
        : { tools: tools(world.edition) };
    const caching = { resultType: "complete", ttlMs: 0, cacheScope: "public" };
    return Response.json({ jsonrpc: "2.0", id, result: { ...result, ...caching } });
  });
  return Object.assign(world, { net });
}
