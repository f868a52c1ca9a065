import { VERSION } from "@/lib/core/version";
import type { Subject } from "@/lib/subjects/subject";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { analyse } from "./analyse";
import { compare } from "./changes/compare";
import { conclude } from "./conclude";
import { definitionHashes } from "./definition-hashes";
import type { McpReport, McpTrace, McpVisitCapture } from "./report";
import type { McpResult } from "./result";
import { type McpSnapshot, mcpSnapshotSchema, surfaceHashOf } from "./snapshot";

export const mcpSubject: Subject<McpVisitCapture, McpSnapshot, McpReport, McpTrace, McpResult> = {
  kind: "mcp",
  // The rules ship with the package and change only with it.
  rulesVersion: VERSION,
  parseTarget: parseUrlTarget,
  async capture(target, visit) {
    const { captureHttp } = await import("./capture/http");
    const sentCredentials = Object.keys(visit.credentials ?? {}).length > 0 || target.secrets.length > 0;
    return { ...(await captureHttp(target, visit)), sentCredentials };
  },
  captureDocument: async ({ text }) => (await import("./capture/offline")).captureOffline(text),
  analyse,
  compare,
  conclude,
  snapshotSchema: mcpSnapshotSchema,
  surfaceHash: surfaceHashOf,
  definitionHashes,
};
