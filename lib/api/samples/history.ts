import type { Sample, Samples } from "./sample";
import { AGENT_DID } from "./tokens";

export function historySamples(base: string): Samples {
  const mcp = { after: "GET /api/v1/mcp/inspect", query: { endpoint: `${base}/mcp` } };
  const a2a = { after: "GET /api/v1/a2a/inspect", query: { url: "$AGENT_URL" } };
  const did = { after: "GET /api/v1/did/inspect", query: { did: AGENT_DID } };
  const history = (target: Sample): Sample => ({
    ...target,
    answer: {
      history: [{ observationId: "…", observedAt: "…", status: "INSPECTED", complete: true }],
      nextCursor: null,
    },
  });
  const feed = (target: Sample): Sample => ({
    ...target,
    answer: `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>…</id>
  <title type="text">Changes to …</title>
  …
</feed>`,
  });
  return {
    "GET /api/v1/mcp/history": history(mcp),
    "GET /api/v1/a2a/history": history(a2a),
    "GET /api/v1/did/history": history(did),
    "GET /api/v1/mcp/feed": feed(mcp),
    "GET /api/v1/a2a/feed": feed(a2a),
    "GET /api/v1/did/feed": feed(did),
    "GET /api/v1/observations/{id}": {
      id: "$OBSERVATION_ID",
      answer: { observationId: "…", status: "INSPECTED", ...mcp.query, findings: [] },
    },
    "GET /api/v1/diff": {
      query: { from: "$OBSERVATION_ID", to: "$LATEST_ID" },
      answer: { status: "UNCHANGED", changes: [], from: { observationId: "…" }, to: { observationId: "…" } },
    },
    "GET /badge/mcp": { ...mcp, answer: badge("inspected · … tools · first seen · …") },
    "GET /badge/a2a": { ...a2a, answer: badge("inspected · … · first seen · …") },
  };
}

export function badge(words: string): string {
  return `<svg …><title>${words}</title>…</svg>`;
}
