import { getHealth } from "@/lib/operations/health";
import type { Route } from "../route";
import { a2aRoutes } from "./a2a";
import { delegationRoutes } from "./delegation";
import { historyRoutes } from "./history";
import { identityRoutes } from "./identity";
import { mcpRoutes } from "./mcp";
import { watchRoutes } from "./watch";

export const ROUTES: Route[] = [
  ...mcpRoutes,
  ...a2aRoutes,
  ...delegationRoutes,
  ...identityRoutes,
  ...historyRoutes,
  ...watchRoutes,
  { method: "GET", path: "/api/health", operation: getHealth },
];
