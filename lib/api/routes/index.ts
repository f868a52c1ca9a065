import { getHealth } from "@/lib/operations/health";
import { describeApi } from "../openapi";
import { badgeEndpoints, mcpEndpoint } from "../other-endpoints";
import type { Endpoint, Route } from "../route";
import { a2aRoutes } from "./a2a";
import { delegationRoutes } from "./delegation";
import { historyRoutes } from "./history";
import { identityRoutes } from "./identity";
import { mcpRoutes } from "./mcp";
import { watchRoutes } from "./watch";
import { workspaceRoutes } from "./workspace";

const BY_TOPIC: Record<string, Route[]> = {
  MCP: mcpRoutes,
  A2A: a2aRoutes,
  Delegation: delegationRoutes,
  Identity: identityRoutes,
  History: historyRoutes,
  Watches: watchRoutes,
  Workspaces: workspaceRoutes,
  Service: [
    { method: "GET", path: "/api/health", operation: getHealth },
    { method: "GET", path: "/api/v1/openapi.json", operation: describeApi(everyEndpoint) },
  ],
};

function everyEndpoint(): Record<string, Endpoint[]> {
  const { Service = [], ...topics } = BY_TOPIC;
  return { ...topics, Badges: badgeEndpoints, Service: [...Service, mcpEndpoint] };
}

export const ROUTES: Route[] = Object.values(BY_TOPIC).flat();
