import { z } from "zod";
import { watchOperations as operations } from "@/lib/operations/watch";
import type { WatchAccess } from "@/lib/operations/watch/open";
import { watchChangeSchema } from "@/lib/operations/watch/update";
import { parseBody } from "../body";
import { type ApiRequest, bearerToken, NO_BODY, type Route } from "../route";

function readAccess({ parameters, headers }: ApiRequest): WatchAccess {
  return { id: parameters.id ?? "", token: bearerToken(headers) };
}

const oneWatch: Omit<Route, "method" | "operation"> = {
  path: "/api/v1/watches/{id}",
  bearer: ["watchToken", "workspaceKey"],
  request: z.object({ id: z.string() }),
  read: readAccess,
};

export const watchRoutes: Route[] = [
  { method: "POST", path: "/api/v1/watches", operation: operations.createWatch, status: 201 },
  { ...oneWatch, method: "GET", operation: operations.getWatch },
  {
    ...oneWatch,
    method: "PATCH",
    operation: operations.updateWatch,
    request: watchChangeSchema,
    read: (request) => ({ ...parseBody(watchChangeSchema, request.body), ...readAccess(request) }),
  },
  { ...oneWatch, method: "DELETE", operation: operations.deleteWatch, status: 204 },
  {
    ...oneWatch,
    method: "POST",
    path: "/api/v1/watches/{id}/check",
    operation: operations.runWatch,
    request: NO_BODY,
    read: (request) => ({ ...parseBody(NO_BODY, request.body), ...readAccess(request) }),
  },
];
