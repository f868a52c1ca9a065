import { plural } from "@/lib/core/wording";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { asUnanswered, type Unanswered, unanswered } from "../ask";
import { rule } from "../rule";
import { type Followed, followedOf, inspectionCheck, withHiddenPartRestored } from "./follow";
import { idprovaType } from "./idprova";
import type { ServiceType } from "./type";

interface Inspected {
  followed: Followed;
  needsToken: boolean;
  finalUrl: string | null;
  /** Null when `tools/list` gave no whole list. */
  toolCount: number | null;
}

const server = rule("mcp", "MCP server");
const listing = rule("tools-list", "tools/list");

export const mcpTools: ServiceType<Inspected | Unanswered> = {
  ...idprovaType("MCPTools"),
  untested: "MCPTools: support for tools/call is not tested, as no tool is ever called.",
  contact: {
    probe: (endpoint, _serviceContext, visit) =>
      visit.follow("mcp", endpoint.href).then((verdict) => {
        const { status, finalUrl, tools, inventoryComplete, capabilities } = verdict as McpResult;
        const isListed = inventoryComplete && (tools.length > 0 || capabilities?.tools !== undefined);
        return {
          followed: followedOf("mcp", verdict),
          needsToken: status === "AUTH_REQUIRED",
          finalUrl: finalUrl && withHiddenPartRestored(finalUrl, endpoint),
          toolCount: isListed ? tools.length : null,
        };
      }, asUnanswered),

    judge(probe) {
      if ("problem" in probe) return { checks: [unanswered(server, probe)] };
      const { followed, needsToken, finalUrl, toolCount } = probe;
      const checks = needsToken
        ? [
            server.pass("It demands a token, which the type allows."),
            listing.skip("Nothing behind the login was seen."),
          ]
        : [
            server.pass("It answers as an MCP server."),
            toolCount === null
              ? listing.warn("It should support tools/list, but gave no whole list of tools.")
              : listing.pass(`It lists ${plural(toolCount, "tool")}.`),
            inspectionCheck(followed),
          ];
      return { checks, followed, answeredAt: finalUrl ?? undefined };
    },
  },
};
