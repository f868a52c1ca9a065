import { analyzeDid, inspectDid } from "@/lib/operations/identity";
import type { Route } from "../route";

export const identityRoutes: Route[] = [
  { method: "GET", path: "/api/v1/did/inspect", operation: inspectDid },
  { method: "POST", path: "/api/v1/did/analyze", operation: analyzeDid },
];
