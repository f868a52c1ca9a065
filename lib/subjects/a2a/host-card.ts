import type { AgentInterface } from "./result";

export const OLDER_PATH = "/.well-known/agent.json";
export const WELL_KNOWN_PATHS: string[] = ["/.well-known/agent-card.json", OLDER_PATH];

/** The path that an agent's own card would be under; empty for an origin. */
export function agentPathOf({ pathname }: URL): string {
  return pathname.replace(/\/(\.well-known\/?)?$/, "");
}

/**
 * Whether a path was asked for and the host's root card was found instead. On a host with several agents,
 * that card describes another one. It is the right card only if it lists the path as an interface.
 */
export function isAnotherAddressCard(asked: string, foundAt: string, interfaces: AgentInterface[]): boolean {
  const [askedUrl, found] = [URL.parse(asked), URL.parse(foundAt)];
  if (!askedUrl || !found || asked === foundAt) return false;
  if (agentPathOf(askedUrl) === "" || !WELL_KNOWN_PATHS.includes(found.pathname)) return false;
  return !interfaces.some(({ url }) => {
    const listed = URL.parse(url);
    return listed?.origin === askedUrl.origin && agentPathOf(listed) === agentPathOf(askedUrl);
  });
}
