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

/** Tool names that a client would get from more than one server. */
export function findCollisions(
  checked: readonly { target: Target; result: AnyResult | null }[],
): Collision[] {
  const offers = new Map<string, ConfiguredTarget[]>();
  for (const { target, result } of checked) {
    if (!isConfigured(target)) continue;
    const names = (result as McpResult | null)?.tools.map(({ name }) => name);
    for (const name of new Set(names)) offers.set(name, [...(offers.get(name) ?? []), target]);
  }
  return [...offers].flatMap(([tool, all]) => {
    const meeting = all.filter((one) => all.some((other) => areLoadedTogether(one.config, other.config)));
    return meeting.length > 0 && tool !== "" ? [{ tool, servers: meeting.map(({ name }) => name) }] : [];
  });
}

/** Two projects' own servers never meet, nor do two clients'. Of two with one name, a client keeps one. */
function areLoadedTogether(a: ConfigListing, b: ConfigListing): boolean {
  const shareClient = a.file === b.file || a.clients.some((client) => b.clients.includes(client));
  return shareClient && a.server !== b.server && (!a.project || !b.project || a.project === b.project);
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
