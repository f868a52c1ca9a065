import * as z from "zod";
import { SUBJECT_KINDS, SUBJECTS } from "@/lib/subjects";
import { OFFERED_TOOLS } from "./mcp-endpoint/tools";
import type { Endpoint } from "./route";
import { SHARE_ID } from "./routes/workspace";

// What the service answers outside the table of routes, described for the OpenAPI document.

const pin = z
  .string()
  .optional()
  .describe("A result's `surfaceHash`. The badge is then green only while the target matches that result.");

function badge(summary: string, input: z.ZodType): Omit<Endpoint, "path"> {
  return {
    method: "GET",
    operation: { summary, input, output: z.string() },
    description:
      "A badge shows the last stored check and never starts one. Its `<title>` holds its words. It has no rate limit, carries an `ETag` and may be cached for 60 seconds.",
    response: { contentType: "image/svg+xml" },
  };
}

export const badgeEndpoints: Endpoint[] = [
  ...SUBJECT_KINDS.filter((kind) => SUBJECTS[kind].hasBadge).map((kind) => {
    const { label, parameter } = SUBJECTS[kind];
    const target = z.string().describe("The address that was checked, of at most 2,048 characters");
    const input = z.object({ [parameter]: target, pin });
    return { ...badge(`Draw the badge of an ${label} check`, input), path: `/badge/${kind}` };
  }),
  {
    ...badge("Draw the badge of a shared target", z.object({ pin })),
    path: "/badge/shared/{id}",
    idDescription: SHARE_ID,
  },
];

export const mcpEndpoint: Endpoint = {
  method: "POST",
  path: "/mcp",
  operation: {
    summary: "Use the checks as MCP tools",
    input: z.looseObject({
      jsonrpc: z.literal("2.0").describe("The JSON-RPC version"),
      id: z.union([z.string(), z.int()]).optional().describe("Repeated in the answer"),
      method: z.string().describe("An MCP method, such as `tools/list` or `tools/call`"),
      params: z.looseObject({}).optional().describe("For `tools/call`, the tool's `name` and `arguments`"),
    }),
    output: z.string(),
  },
  description: `Add this URL to an MCP client as a Streamable HTTP server. Its tools are ${OFFERED_TOOLS.map(({ name }) => `\`${name}\``).join(", ")}. Their results quote what the inspected party published, so they can carry the instructions that a finding warns of.`,
  response: { contentType: "text/event-stream" },
  takesKey: true,
};
