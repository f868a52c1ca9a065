import * as z from "zod";
import { OPERATIONS } from "@/lib/operations";
import type { Operation } from "@/lib/operations/operation";

export interface OfferedTool {
  name: string;
  title: string;
  description: string;
  operation: Operation;
  /** Whether it contacts hosts that the caller names. */
  openWorld: boolean;
  /** Whether it adds to the target's history. */
  records?: boolean;
  /** A narrower input than the operation's own. */
  input?: z.ZodType;
}

const chainInput = z.strictObject({
  chain: z.array(z.string()).describe("Compact tokens, root first"),
  trustedRoots: z.array(z.string()).optional().describe("DIDs, one of which must be the first issuer"),
  audience: z.string().optional().describe("Who is verifying, for tokens that name an audience"),
});

export const OFFERED_TOOLS: OfferedTool[] = [
  {
    name: "inspect_mcp_server",
    title: "Inspect an MCP server",
    description:
      "Fetches the tool list of the MCP server at a URL and reports side effects, risk findings and what changed since the last check. It only lists, and records the observation.",
    operation: OPERATIONS.inspectMcp,
    openWorld: true,
    records: true,
  },
  {
    name: "analyze_mcp_tools",
    title: "Analyse a tool list",
    description:
      "Analyses MCP tool definitions given as JSON text, and reports their fingerprints, side effects and findings.",
    operation: OPERATIONS.analyzeMcp,
    openWorld: false,
  },
  {
    name: "inspect_agent_card",
    title: "Inspect an A2A agent card",
    description:
      "Fetches the A2A agent card at a URL and reports whether it is well formed, who signed it and what changed since the last check. Records the observation.",
    operation: OPERATIONS.inspectA2a,
    openWorld: true,
    records: true,
  },
  {
    name: "inspect_did",
    title: "Inspect an agent's DID",
    description:
      "Resolves a DID on the web and reports its keys, the state of each service that it lists and what changed since the last check. Records the observation.",
    operation: OPERATIONS.inspectDid,
    openWorld: true,
    records: true,
  },
  {
    name: "verify_delegation",
    title: "Verify a delegation chain",
    description:
      "Verifies a chain of DID.is receipts or IDProva tokens, and reports who delegated what to whom, and until when.",
    operation: OPERATIONS.verifyDelegation,
    input: chainInput,
    openWorld: true,
  },
  {
    name: "check_tool_authorization",
    title: "Check whether a chain allows a tool",
    description:
      "Checks whether a delegation chain allows one tool, and answers ALLOW or DENY with the reason. Without trusted roots the answer is advisory.",
    operation: OPERATIONS.authorizeTool,
    input: chainInput.extend({
      tool: z.string().describe("The capability or scope in question"),
      agent: z.string().optional().describe("The DID that must be the chain's leaf"),
    }),
    openWorld: true,
  },
  {
    name: "get_history",
    title: "Read a target's history",
    description: "Lists the stored observations of an MCP endpoint, an agent card or a DID, newest first.",
    operation: OPERATIONS.getHistory,
    openWorld: false,
  },
  {
    name: "compare_observations",
    title: "Compare two observations",
    description: "Returns the field-level changes between two stored observations, given their ids.",
    operation: OPERATIONS.getDiff,
    openWorld: false,
  },
];
