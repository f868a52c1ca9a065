import * as z from "zod";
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
  idDescription: "The watch's `id`: 32 hex digits",
  request: z.object({}),
  read: readAccess,
};

export const watchRoutes: Route[] = [
  {
    method: "POST",
    path: "/api/v1/watches",
    operation: operations.createWatch,
    status: 201,
    takesKey: true,
    description:
      "The webhook gets `watch.created` before this answer gives you `webhookSecret`, so it must accept that event unverified. No watch is made if the first check fails, or if the credential or that event is refused.",
  },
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
