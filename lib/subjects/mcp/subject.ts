import { RULES_VERSION } from "@/lib/core/version";
import type { Subject } from "@/lib/subjects/subject";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { analyse } from "./analyse";
import { hasCredentials } from "./capture/credentials";
import { compare } from "./changes/compare";
import { conclude } from "./conclude";
import { definitionHashes } from "./definition-hashes";
import { narrowToFile } from "./narrow-to-file";
import type { McpReport, McpTrace, McpVisitCapture } from "./report";
import type { McpResult } from "./result";
import { isFull, type McpSnapshot, mcpSnapshotSchema, surfaceHashOf, withoutBasicView } from "./snapshot";
import { snapshotOfResult } from "./snapshot-of-result";
import { withAccepted } from "./verdict/accepted";

export const mcpSubject: Subject<McpVisitCapture, McpSnapshot, McpReport, McpTrace, McpResult> = {
  kind: "mcp",
  // The rules ship with the package and change only with it.
  rulesVersion: RULES_VERSION,
  parseTarget: parseUrlTarget,
  async capture(target, visit) {
    const { captureHttp } = await import("./capture/http");
    const sentCredentials = hasCredentials(target.address, visit.credentials);
    return { ...(await captureHttp(target, visit)), sentCredentials };
  },
  captureDocument: async ({ text }) => (await import("./capture/offline")).captureOffline(text),
  analyse,
  compare,
  conclude,
  snapshotSchema: mcpSnapshotSchema,
  surfaceHash: surfaceHashOf,
  snapshotOfResult,
  snapshotToPin: withoutBasicView,
  memoryOfPin: (snapshot) =>
    isFull(snapshot) ? null : { needsBasicView: true, basicHash: surfaceHashOf(snapshot) },
  definitionHashes,
  narrowToFile,
  withAccepted,
};
