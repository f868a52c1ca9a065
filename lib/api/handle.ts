import { LIMITS } from "@/lib/core/limits";
import { asProblem, Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { parseStrictJson } from "@/lib/json/parse";
import type { Operation } from "@/lib/operations/operation";
import { readBody } from "./body";
import type { ApiRequest, Route } from "./route";
import { ROUTES } from "./routes";

/** Runs an operation under the service's limits. The input is read only once the caller is admitted. */
export type Run = (operation: Operation, readInput: () => unknown) => Promise<unknown>;

/** No route uses cookies, so any site's script may read the answers. */
export const API_HEADERS = {
  "cache-control": "no-store",
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after",
};

const JSON_RESPONSE: NonNullable<Route["response"]> = {
  contentType: "application/json",
  render: JSON.stringify,
};

const MATCHERS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.path.replaceAll(".", "\\.").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

export async function handleApi(request: Request, run: Run): Promise<Response> {
  const url = new URL(request.url);
  const atPath = MATCHERS.filter(({ pattern }) => pattern.test(url.pathname));
  if (atPath.length === 0)
    return problemResponse(new Problem("NOT_FOUND", "There is no such route. /reference lists them."));
  const allow = atPath.map(({ route }) => route.method).join(", ");
  if (request.method === "OPTIONS") return preflight(allow);
  const match = atPath.find(({ route }) => route.method === request.method.replace("HEAD", "GET"));
  if (!match)
    return problemResponse(new Problem("METHOD_NOT_ALLOWED", `This route takes ${allow}.`), { allow });

  const { route, pattern } = match;
  try {
    const output = await run(route.operation, async () => {
      const parameters = { ...queryOf(url), ...pattern.exec(url.pathname)?.groups };
      const body =
        route.method === "POST" ? await readBody(request, route.maxBodyBytes ?? LIMITS.requestBodyBytes) : "";
      return inputOf(route, { parameters, headers: request.headers, body });
    });
    const { status, response = JSON_RESPONSE } = route;
    if (status === 204) return new Response(null, { status, headers: API_HEADERS });
    const headers = { ...API_HEADERS, "content-type": response.contentType };
    return new Response(response.render(output as never), { status, headers });
  } catch (error) {
    return problemResponse(asProblem(error));
  }
}

export function problemResponse(problem: Problem, extraHeaders: Record<string, string> = {}): Response {
  const details = problem.details();
  const headers = new Headers({
    ...API_HEADERS,
    ...extraHeaders,
    "content-type": "application/problem+json",
  });
  if (problem.retryAfterSeconds) headers.set("retry-after", String(problem.retryAfterSeconds));
  if (problem.code === "UNAUTHORIZED") headers.set("www-authenticate", "Bearer");
  return new Response(JSON.stringify(details), { status: details.status, headers });
}

function preflight(methods: string): Response {
  const headers = {
    "access-control-allow-origin": "*",
    "access-control-allow-methods": methods,
    "access-control-allow-headers": "authorization, content-type",
    "access-control-max-age": "7200",
  };
  return new Response(null, { status: 204, headers });
}

function inputOf(route: Route, request: ApiRequest): unknown {
  if (route.read) return route.read(request);
  if (route.method !== "POST") return request.parameters;
  return parseStrictJson(request.body, { what: "The request's body", code: "INVALID_REQUEST" });
}

function queryOf({ searchParams }: URL): Record<string, string> {
  const seen = new Set<string>();
  for (const name of searchParams.keys()) {
    if (seen.has(name))
      throw new Problem("INVALID_REQUEST", `The parameter ${clip(name, 40)} is given more than once.`);
    seen.add(name);
  }
  return Object.fromEntries(searchParams);
}
