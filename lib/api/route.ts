import * as z from "zod";
import type { Operation } from "@/lib/operations/operation";

export interface ApiRequest {
  /** The query's parameters and the path's. */
  parameters: Record<string, string>;
  headers: Headers;
  body: string;
}

/** What the OpenAPI document says of a method and path. */
export interface Endpoint {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** In OpenAPI's form: `/api/v1/observations/{id}`. */
  path: string;
  operation: Pick<Operation, "summary" | "input" | "output">;
  /** What a caller must know beyond the summary, as Markdown. */
  description?: string;
  /** Of the `{id}` in the path. */
  idDescription?: string;
  /** The parameters or body as callers send them, where they differ from the operation's input. */
  request?: z.ZodType;
  /** Default: 200. */
  status?: number;
  /** For an answer that is not the operation's output as JSON. */
  response?: { contentType: string };
  /** What it needs as `Authorization: Bearer`. Any one of them will do. */
  bearer?: ("workspaceKey" | "watchToken")[];
  /** It needs no key, but uses the caller's workspace if one is sent. */
  takesKey?: boolean;
}

/** Puts an operation on the HTTP API. */
export interface Route extends Endpoint {
  operation: Operation;
  /** Makes the operation's input. Default: the parameters or, for a POST or PATCH, the body as strict JSON. */
  read?(request: ApiRequest): unknown;
  response?: { contentType: string; render(output: never): string };
}

/** The `request` of a POST that takes no body. */
export const NO_BODY: z.ZodType<object> = z.strictObject({});

export function hasBody({ method }: Endpoint): boolean {
  return method === "POST" || method === "PATCH";
}

/** Empty when the request has none. */
export function bearerToken(headers: Headers): string {
  return /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? "";
}

/** Runs an operation under the service's limits. The input is read only once the caller is admitted. */
export type Run = (operation: Operation, readInput: () => unknown) => Promise<unknown>;
