import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";
import { mcpContents } from "./contents";
import type { McpResult } from "./result";
import { mainLimit } from "./verdict/limitations";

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
  contents: mcpContents,
  mainLimit,
  isFromFile: ({ mode }: McpResult) => mode === "OFFLINE",
  load: async () => (await import("./subject")).mcpSubject,
};
