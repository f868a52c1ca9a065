import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";

export const mcpDescriptor: SubjectDescriptor = {
  label: "MCP",
  itemNoun: "tool",
  parameter: "endpoint",
  page: "/tools/mcp-check?",
  hasBadge: true,
  takesHeaders: true,
  finalUrlMember: "finalUrl",
  maxDocumentBytes: LIMITS.mcpResponseBytes,
  upload: { file: "tools.json", holding: "the tool list" },
  load: async () => (await import("./subject")).mcpSubject,
};
