import { createMemoryNet } from "@/lib/net/memory";
import type { Net } from "@/lib/net/types";
import { LINKAGE_PATH } from "../domain-linkage";
import { WELL_KNOWN_PATH } from "../services/anp/well-known";
import { capabilitiesOf, type ExampleAgent, exampleAgent, keyedDocument, serve } from "./agent";
import type { IdentityExampleId } from "./list";

/** Each alters the valid agent, and gives the DID to inspect. */
const SCENARIOS: Record<IdentityExampleId, (agent: ExampleAgent) => string> = {
  sound: ({ did }) => did,

  borrowed(agent) {
    const { document, pages, services } = agent;
    pages.delete(new URL(LINKAGE_PATH, String(services.mcp.serviceEndpoint)).href);
    pages.set(String(services.verify.serviceEndpoint), { valid: true });
    document.trustLevel = "L3";
    document.service.push({ id: "#admin", type: "AdminConsole", serviceEndpoint: "http://10.0.0.5/admin" });
    agent.txtRecords = {};
    return agent.did;
  },

  group({ did: host, signer, pages, services: { messages } }) {
    const did = `${host}:groups:auditors`;
    const endpoint = String(messages.serviceEndpoint);
    const service = [
      { ...messages, profiles: ["anp.core.binding.v1", "anp.group.base.v2", "anp.attachment.v1"] },
    ];
    const document = { ...keyedDocument(did, signer), authentication: [], controller: host, service };
    pages.set(new URL("/groups/auditors/did.json", endpoint).href, document);
    pages.set(
      endpoint,
      capabilitiesOf(host, { supported_profiles: ["anp.core.binding.v1", "anp.group.base.v2"] }),
    );
    pages.delete(new URL(WELL_KNOWN_PATH, endpoint).href);
    return did;
  },
};

/** An example's DID, and a network on which it lives and which opens no connection. */
export function stageExample(id: IdentityExampleId, now: Date): { did: string; net: Net } {
  const agent = exampleAgent(now);
  const did = SCENARIOS[id](agent);
  return { did, net: createMemoryNet((request) => serve(agent, request), agent.txtRecords) };
}
