import type { Service } from "./service";

// The pages are bundled apart from the server. They reach its one service through a global, and learn
// who is calling from headers that the server overwrites on every request.

export interface Caller {
  /** The address that limits count against. */
  client: string;
  /** Whether the request came from another site's page. */
  crossSite: boolean;
  /** From `Authorization: Bearer`. The request is refused unless it opens a workspace. */
  bearerKey?: string;
  /** From the workspace cookie. One that opens no workspace counts as absent. */
  cookieKey?: string;
  progress?(stage: string): void;
}

export const CLIENT_HEADER = "x-agentprint-client";
export const CROSS_SITE_HEADER = "x-agentprint-cross-site";

const holder = globalThis as { agentprintService?: Service };

export function publishService(service: Service): void {
  holder.agentprintService = service;
}

export function publishedService(): Service {
  if (!holder.agentprintService)
    throw new Error("Start Agentprint with `npm start` or `npm run dev`, not with Next alone.");
  return holder.agentprintService;
}

export function callerOf(headers: Pick<Headers, "get">): Caller {
  return {
    client: headers.get(CLIENT_HEADER) ?? "unknown",
    crossSite: headers.get(CROSS_SITE_HEADER) !== "false",
  };
}
