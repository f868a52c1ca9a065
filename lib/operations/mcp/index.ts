import * as z from "zod";
import { provenanceShape } from "@/lib/check/provenance";
import { requestHeadersSchema } from "@/lib/check/request-headers";
import { mcpResultSchema } from "@/lib/subjects/mcp/result";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import { analyse, inspect } from "../inspect";
import { defineOperation } from "../operation";

const output = mcpResultSchema.extend(provenanceShape).meta({ id: "McpInspection" });

const endpoint = z.string().describe("The HTTPS URL of an MCP server, of at most 2,048 characters");

export const inspectMcp = defineOperation({
  summary: "Inspect an MCP endpoint and store the observation",
  cost: "check",
  input: z.object({ endpoint }),
  output,
  run: (input, context) => inspect(mcpSubject, input.endpoint, context),
});

export const inspectMcpPrivately = defineOperation({
  summary: "Inspect an MCP endpoint privately. It is stored only in your workspace, if you send its key",
  cost: "check",
  input: z.strictObject({ endpoint, headers: requestHeadersSchema.optional() }),
  output,
  run: ({ endpoint, headers }, context) =>
    inspect(mcpSubject, endpoint, context, {
      credentials: headers,
      privateReason: "You asked for a private check.",
    }),
});

export const analyzeMcp = defineOperation({
  summary: "Analyse a tool list without contacting anything",
  cost: "check",
  input: z.object({
    text: z.string().describe("JSON: an array of tools, {tools} or a whole JSON-RPC response"),
  }),
  output,
  run: ({ text }, context) => analyse(mcpSubject, { text }, context),
});

export const mcpOperations = { inspectMcp, inspectMcpPrivately, analyzeMcp };
