import { z } from "zod";
import { analyzeMcp, inspectMcp, inspectMcpPrivately } from "@/lib/operations/mcp";
import type { Route } from "../route";

const tools = z.array(z.unknown());

export const mcpRoutes: Route[] = [
  { method: "GET", path: "/api/v1/mcp/inspect", operation: inspectMcp },
  { method: "POST", path: "/api/v1/mcp/inspect", operation: inspectMcpPrivately },
  {
    method: "POST",
    path: "/api/v1/mcp/analyze",
    operation: analyzeMcp,
    // Fingerprints are of each tool exactly as sent, so the text goes through unparsed.
    read: ({ body }) => ({ text: body }),
    request: z.union([z.looseObject({ tools }), tools, z.looseObject({ result: z.looseObject({ tools }) })]),
  },
];
