/** A request to one route, and its answer. `$NAME` in the request is a shell variable from `VARIABLES`. */
export interface Sample {
  /** The route to call, where that is not the one that the sample is for. */
  route?: string;
  /** The `{id}` in the path. */
  id?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: unknown;
  /** A route whose sample must be run first, though it sets no variable. */
  after?: string;
  /** Part of the real answer: members and the ends of arrays are left out, and `…` stands for any text. */
  answer?: unknown;
}

/** By route: `GET /api/health`. */
export type Samples = Record<string, Sample>;

/** Where a value is in an answer: a member, or the last segment of the URL in one. */
export interface Source {
  member: string;
  lastSegment?: boolean;
}

type Variable = ({ from: string } & Source) | { meaning: string };

export const VARIABLES: Record<string, Variable> = {
  AGENT_URL: { meaning: "the address of an A2A agent" },
  WEBHOOK_URL: { meaning: "an HTTPS URL of yours that answers a POST with 2xx" },
  AGENTPRINT_KEY: { from: "POST /api/v1/workspaces", member: "key" },
  OBSERVATION_ID: { from: "GET /api/v1/mcp/inspect", member: "observationId" },
  LATEST_ID: { from: "GET /api/v1/mcp/history", member: "history.0.observationId" },
  WATCH_ID: { from: "POST /api/v1/watches", member: "id" },
  WATCH_TOKEN: { from: "POST /api/v1/watches", member: "token" },
  TARGET_ID: { from: "POST /api/v1/mcp/publish", member: "targetId" },
  SHARE_ID: { from: "PATCH /api/v1/workspace/targets/{id}", member: "shared.page", lastSegment: true },
};
