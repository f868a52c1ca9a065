import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { labelOf } from "@/lib/subjects/mcp/labels";
import type { McpResult } from "@/lib/subjects/mcp/result";
import type { AnyResult } from "../provenance";
import { type ConfigListing, type ConfiguredTarget, isConfigured, type Target } from "./target";

export interface Collision {
  tool: string;
  servers: string[];
}

/** Tool names that one client would get from more than one server. A file of no known client counts as one. */
export function findCollisions(
  checked: readonly { target: Target; result: AnyResult | null }[],
): Collision[] {
  const offers = new Map<string, { tool: string; targets: ConfiguredTarget[] }>();
  for (const { target, result } of checked) {
    if (!isConfigured(target)) continue;
    const { clients, file } = target.config;
    for (const tool of new Set((result as McpResult | null)?.tools.map(({ name }) => name))) {
      for (const client of clients.length > 0 ? clients : [file]) {
        const key = JSON.stringify([client, tool]);
        offers.set(key, { tool, targets: [...(offers.get(key)?.targets ?? []), target] });
      }
    }
  }
  const collisions = [...offers.values()].flatMap(({ tool, targets }) => {
    const meeting = targets.filter((one) =>
      targets.some((other) => areLoadedTogether(one.config, other.config)),
    );
    return meeting.length > 0 && tool !== "" ? [{ tool, servers: meeting.map(({ name }) => name) }] : [];
  });
  return [...new Map(collisions.map((collision) => [JSON.stringify(collision), collision])).values()];
}

/** Two projects' own servers never meet. Of two servers with one name, a client keeps one. */
function areLoadedTogether(a: ConfigListing, b: ConfigListing): boolean {
  return a.server !== b.server && (!a.project || !b.project || a.project === b.project);
}

export function collisionFindings(collisions: readonly Collision[], server: string): Finding[] {
  return collisions
    .filter(({ servers }) => servers.includes(server))
    .map(({ tool, servers }) => ({
      rule: "tool-name-collision",
      category: "risk",
      severity: "medium",
      subject: labelOf("tool", tool),
      pointer: "/name",
      excerpt: clip(`also offered by ${servers.filter((other) => other !== server).join(", ")}`),
      why: "Another server of the same client has a tool of the same name, so a call meant for one may reach the other.",
      fix: "Disable one of the two, or check that your client prefixes each tool with its server's name.",
    }));
}
