import { getHealth } from "@/lib/operations/health";
import { describeApi } from "../openapi";
import type { Route } from "../route";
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
    { method: "GET", path: "/api/v1/openapi.json", operation: describeApi(() => BY_TOPIC) },
  ],
};

export const ROUTES: Route[] = Object.values(BY_TOPIC).flat();
