import * as z from "zod";
import { analyzeMcp, inspectMcp, inspectMcpPrivately } from "@/lib/operations/mcp";
import type { Route } from "../route";

const tools = z
  .array(z.unknown())
  .describe("Tool definitions, as `tools/list` gives them. The first 10,000 are read.");

export const mcpRoutes: Route[] = [
  { method: "GET", path: "/api/v1/mcp/inspect", operation: inspectMcp, takesKey: true },
  { method: "POST", path: "/api/v1/mcp/inspect", operation: inspectMcpPrivately, takesKey: true },
  {
    method: "POST",
    path: "/api/v1/mcp/analyze",
    operation: analyzeMcp,
    description: "The body may also be a bare array of tools, or a whole JSON-RPC response to `tools/list`.",
    // Fingerprints are of each tool exactly as sent, so the text goes through unparsed.
    read: ({ body }) => ({ text: body }),
    request: z.union([
      z.looseObject({ tools }),
      tools,
      z.looseObject({ result: z.looseObject({ tools }).describe("The result of `tools/list`") }),
    ]),
  },
];
