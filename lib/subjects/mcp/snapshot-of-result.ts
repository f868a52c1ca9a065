import type { Json } from "@/lib/json/value";
import { analyse } from "./analyse";
import { blankCapture } from "./capture/assemble";
import type { CapturedList } from "./capture/types";
import { definitionOf, type McpResult } from "./result";
import type { McpSnapshot } from "./snapshot";

/** Rebuilds the snapshot from the definitions that a result holds. Null unless the server was read whole. */
export function snapshotOfResult(result: McpResult): McpSnapshot | null {
  if (!result.inventoryComplete) return null;
  const { endpoint, finalUrl, serverInfo, capabilities, instructions } = result;
  const listOf = (items: { definition: Json }[] = []): CapturedList => ({
    items: items.map(({ definition }) => JSON.stringify(definition)),
    complete: true,
    stoppedBecause: null,
  });
  return analyse({
    ...blankCapture(result.mode),
    endpoint,
    finalUrl,
    serverInfo,
    capabilities,
    instructions,
    tools: listOf(result.tools.map((tool) => ({ definition: definitionOf(tool) }))),
    prompts: listOf(result.prompts),
    resources: listOf(result.resources),
    resourceTemplates: listOf(result.resourceTemplates),
    skills: listOf(result.skills),
  }).snapshot;
}
