import { TOOL } from "./checks";
import { badge } from "./history";
import type { Samples } from "./sample";

const withKey = { headers: { Authorization: "Bearer $AGENTPRINT_KEY" } };
const list = (...items: string[]): object => ({ items, complete: true, stoppedBecause: null });

const CAPTURE = {
  endpoint: null,
  finalUrl: null,
  status: "INSPECTED",
  mode: "STDIO",
  negotiatedVersion: "2025-11-25",
  supportedVersions: [],
  serverInfo: { name: "notes", version: "1.0.0" },
  capabilities: { tools: {} },
  instructions: null,
  tools: list(JSON.stringify(TOOL)),
  prompts: list(),
  resources: list(),
  resourceTemplates: list(),
  skills: list(),
  meta: [],
  auth: { required: false, wwwAuthenticate: null, resourceMetadata: null, oauth: null },
  tls: null,
  transcript: [],
  findings: [],
  memory: null,
};

export function workspaceSamples(base: string): Samples {
  const links = { page: `${base}/shared/…`, badge: `${base}/badge/shared/…` };
  const tools = [{ name: TOOL.name }];
  return {
    "POST /api/v1/workspaces": { answer: { key: "apk_…" } },
    "GET /api/v1/workspace": {
      ...withKey,
      after: "POST /api/v1/mcp/publish",
      answer: { targets: [{ id: "…", kind: "mcp", selfReported: true }], watches: [] },
    },
    "DELETE /api/v1/workspace": withKey,
    "POST /api/v1/workspace/key": { ...withKey, answer: { key: "apk_…" } },
    "PATCH /api/v1/workspace/targets/{id}": {
      ...withKey,
      id: "$TARGET_ID",
      body: { shared: true },
      answer: { shared: links },
    },
    "DELETE /api/v1/workspace/targets/{id}": { ...withKey, id: "$TARGET_ID" },
    "POST /api/v1/mcp/publish": {
      ...withKey,
      body: { name: "notes", capture: CAPTURE },
      answer: { tools, private: true, targetId: "…", drift: { status: "FIRST_OBSERVATION" } },
    },
    "GET /api/v1/shared/{id}": { id: "$SHARE_ID", answer: { result: { tools }, changes: [], links } },
    "GET /badge/shared/{id}": { id: "$SHARE_ID", answer: badge("self-reported · 1 tool · first seen · …") },
  };
}
