import type { z } from "zod";
import type { Operation } from "@/lib/operations/operation";

export interface ApiRequest {
  /** The query's parameters and the path's. */
  parameters: Record<string, string>;
  headers: Headers;
  body: string;
}

/** Puts an operation on the HTTP API. The OpenAPI document is generated from these. */
export interface Route {
  method: "GET" | "POST" | "DELETE";
  /** In OpenAPI's form: `/api/v1/observations/{id}`. */
  path: string;
  operation: Operation;
  /** Makes the operation's input. Default: the parameters or, for a POST, the body as strict JSON. */
  read?(request: ApiRequest): unknown;
  /** The parameters or body as callers send them, where `read` makes that differ from the operation's input. */
  request?: z.ZodType;
  /** Default: 200. */
  status?: number;
  /** For an answer that is not the operation's output as JSON. */
  response?: { contentType: string; render(output: never): string };
  /** Whether it needs `Authorization: Bearer`. */
  bearer?: boolean;
}

/** Runs an operation under the service's limits. The input is read only once the caller is admitted. */
export type Run = (operation: Operation, readInput: () => unknown) => Promise<unknown>;
