import { z } from "zod";
import { workspaceOperations as operations } from "@/lib/operations/workspace";
import { parseBody } from "../body";
import { NO_BODY, type Route } from "../route";

const sharing = z.strictObject({ shared: z.boolean() });

const withKey: Pick<Route, "bearer"> = { bearer: ["workspaceKey"] };
const noBody: Pick<Route, "request" | "read"> = {
  request: NO_BODY,
  read: ({ body }) => parseBody(NO_BODY, body),
};

export const workspaceRoutes: Route[] = [
  {
    method: "POST",
    path: "/api/v1/workspaces",
    operation: operations.createWorkspace,
    status: 201,
    ...noBody,
  },
  { method: "GET", path: "/api/v1/workspace", operation: operations.getWorkspace, ...withKey },
  {
    method: "DELETE",
    path: "/api/v1/workspace",
    operation: operations.deleteWorkspace,
    status: 204,
    ...withKey,
  },
  {
    method: "POST",
    path: "/api/v1/workspace/key",
    operation: operations.replaceWorkspaceKey,
    ...withKey,
    ...noBody,
  },
  {
    method: "PATCH",
    path: "/api/v1/workspace/targets/{id}",
    operation: operations.shareTarget,
    request: sharing,
    read: ({ parameters, body }) => ({ ...parseBody(sharing, body), ...parameters }),
    ...withKey,
  },
  {
    method: "DELETE",
    path: "/api/v1/workspace/targets/{id}",
    operation: operations.deleteTarget,
    status: 204,
    ...withKey,
  },
  { method: "POST", path: "/api/v1/mcp/publish", operation: operations.publishMcp, ...withKey },
  { method: "GET", path: "/api/v1/shared/{id}", operation: operations.getSharedTarget },
];
