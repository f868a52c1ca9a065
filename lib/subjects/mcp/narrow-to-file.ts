import { plural } from "@/lib/core/wording";
import { sameJson } from "@/lib/drift/equality";
import { type FullSnapshot, isFull, type McpSnapshot } from "./snapshot";

const LISTS = {
  prompts: "prompt",
  resourceTemplates: "resource template",
  skills: "skill",
  uiResources: "ui:// resource",
} as const;

/** A saved list always holds the tools. Any other part that it lacks was not saved, rather than absent. */
export function narrowToFile(
  live: McpSnapshot,
  file: McpSnapshot,
): { snapshot: McpSnapshot; leftOut: string[] } {
  if (!isFull(live) || !isFull(file)) return { snapshot: live, leftOut: [] };
  const snapshot: FullSnapshot = { ...live };
  const leftOut: string[] = [];
  const leaveOut = <Part extends keyof FullSnapshot>(part: Part, name: string): void => {
    if (!sameJson(live[part], file[part])) leftOut.push(name);
    snapshot[part] = file[part];
  };
  if (sameJson(file.server, {})) leaveOut("server", "the server's info");
  if (file.instructions === null) leaveOut("instructions", "its instructions");
  leaveOut("redirectOrigin", "its redirect");
  for (const list of Object.keys(LISTS) as (keyof typeof LISTS)[])
    if (file[list].length === 0) leaveOut(list, plural(live[list].length, LISTS[list]));
  if (file.unpinned.digests.length === 0) {
    if (live.unpinned.flagged.length > 0) leftOut.push("the risks in its resources and metadata");
    snapshot.unpinned = file.unpinned;
  }
  snapshot.partial = live.partial.filter((list) => file[list].length > 0);
  return { snapshot, leftOut };
}
