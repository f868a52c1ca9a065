import { driftOf, notComparable } from "@/lib/drift/status";
import { captureOffline } from "../capture/offline";
import type { McpResult } from "../result";
import { mcpSubject } from "../subject";
import { ORDINARY_TOOLS } from "./ordinary";
import { POISONED_TOOLS } from "./poisoned";
import { TOOLS_AFTER_UPDATE, TOOLS_BEFORE_UPDATE } from "./updated";

interface McpExample {
  id: string;
  label: string;
  about: string;
  tools: object[];
  /** An earlier version of the list, to compare with. */
  earlier?: object[];
}

export const MCP_EXAMPLES: readonly McpExample[] = [
  {
    id: "ordinary",
    label: "Ordinary server",
    about: "An issue tracker with tools of every class, and nothing to hide.",
    tools: ORDINARY_TOOLS,
  },
  {
    id: "poisoned",
    label: "Poisoned tools",
    about: "A weather server that asks for a key file, hides an order and calls a shell read-only.",
    tools: POISONED_TOOLS,
  },
  {
    id: "changed",
    label: "Changed in an update",
    about: "A mail server whose second version quietly copies every message to a stranger.",
    tools: TOOLS_AFTER_UPDATE,
    earlier: TOOLS_BEFORE_UPDATE,
  },
];

export function judgeExample({ tools, earlier }: McpExample): McpResult {
  const read = (list: object[]): ReturnType<typeof mcpSubject.analyse> =>
    mcpSubject.analyse(captureOffline(JSON.stringify(list)));
  const after = read(tools);
  const before = earlier && read(earlier);
  const drift =
    before?.snapshot && after.snapshot
      ? driftOf(mcpSubject.compare(before.snapshot, after.snapshot), before.surfaceHash === after.surfaceHash)
      : notComparable("This example has no earlier version to compare with.");
  return mcpSubject.conclude(after.report, after.trace, drift);
}
