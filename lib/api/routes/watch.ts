import { z } from "zod";
import { getWatch, stopWatch } from "@/lib/operations/watch";
import { createWatch } from "@/lib/operations/watch/create";
import type { Route } from "../route";

const oneWatch: Omit<Route, "method" | "operation"> = {
  path: "/api/v1/watches/{id}",
  bearer: true,
  request: z.object({ id: z.string() }),
  read: ({ parameters, headers }) => ({
    id: parameters.id,
    token: /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? "",
  }),
};

export const watchRoutes: Route[] = [
  { method: "POST", path: "/api/v1/watches", operation: createWatch, status: 201 },
  { ...oneWatch, method: "GET", operation: getWatch },
  { ...oneWatch, method: "DELETE", operation: stopWatch, status: 204 },
];
