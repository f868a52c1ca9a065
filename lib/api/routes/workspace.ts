import * as z from "zod";
import { workspaceOperations as operations } from "@/lib/operations/workspace";
import { parseBody } from "../body";
import { NO_BODY, type Route } from "../route";

export const SHARE_ID = "The 32 hex digits that end the link `shared.page`";
const TARGET_ID = "A private result's `targetId`: 64 hex digits";

const sharing = z.strictObject({
  shared: z.boolean().describe("True gives it a public page and badge. False ends both links for good."),
});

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
    idDescription: TARGET_ID,
    request: sharing,
    read: ({ parameters, body }) => ({ ...parseBody(sharing, body), ...parameters }),
    ...withKey,
  },
  {
    method: "DELETE",
    path: "/api/v1/workspace/targets/{id}",
    operation: operations.deleteTarget,
    idDescription: TARGET_ID,
    status: 204,
    ...withKey,
  },
  { method: "POST", path: "/api/v1/mcp/publish", operation: operations.publishMcp, ...withKey },
  {
    method: "GET",
    path: "/api/v1/shared/{id}",
    operation: operations.getSharedTarget,
    idDescription: SHARE_ID,
  },
];
