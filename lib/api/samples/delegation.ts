import type { Samples } from "./sample";
import { AGENT_DID, IDPROVA_TOKEN, RECEIPT, ROOT_DID, SIGNED_MESSAGE } from "./tokens";

const trustedRoots = [ROOT_DID];
const allowed = { decision: "ALLOW", tool: "mail:send", matchedCapability: "mail:*", advisory: false };

export const delegationSamples: Samples = {
  "POST /api/v1/agents/verify-delegation": {
    body: { chain: [RECEIPT], trustedRoots, register: true },
    answer: {
      registered: true,
      result: { status: "VALID", root: ROOT_DID, leaf: AGENT_DID, effectiveCapabilities: ["mail:*"] },
    },
  },
  "POST /api/v1/agents/authorize": {
    body: { chain: [RECEIPT], trustedRoots, agent: AGENT_DID, tool: "mail:send" },
    answer: { authorization: allowed, chain: { status: "VALID" } },
  },
  "GET /api/v1/agents/verify-tool": {
    after: "POST /api/v1/agents/verify-delegation",
    query: { root: ROOT_DID, agent: AGENT_DID, tool: "mail:send" },
    answer: allowed,
  },
  "POST /api/v1/delegation/verify": {
    body: { token: IDPROVA_TOKEN, trustedRoots, scope: "mcp:tool:files:read" },
    answer: {
      valid: true,
      rootController: ROOT_DID,
      subject: AGENT_DID,
      effectiveScopes: ["mcp:tool:files:read"],
      error: null,
    },
  },
  "POST /api/v1/fast-verify/jws": {
    body: { jws: SIGNED_MESSAGE },
    answer: { status: "VALID", signer: AGENT_DID, payload: { hello: "world" } },
  },
};
