import { LIMITS } from "@/lib/core/limits";
import { asProblem, Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { parseJsonBody, readBody } from "./body";
import { API_HEADERS, preflight, problemResponse } from "./responses";
import { type ApiRequest, hasBody, type Route, type Run } from "./route";
import { ROUTES } from "./routes";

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
  if (url.pathname === "/mcp") return (await import("./mcp-endpoint/handle")).handleMcp(request, run);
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
      const query = queryOf(url);
      // Passing over a ?trustedRoots= or ?scope= would answer a question that was not checked.
      if (hasBody(route) && Object.keys(query).length > 0)
        throw new Problem("INVALID_REQUEST", `A ${route.method} takes no query. Put everything in its body.`);
      const parameters = { ...query, ...pattern.exec(url.pathname)?.groups };
      const body = hasBody(route) ? await readBody(request, LIMITS.requestBodyBytes) : "";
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

function inputOf(route: Route, request: ApiRequest): unknown {
  if (route.read) return route.read(request);
  return hasBody(route) ? parseJsonBody(request.body) : request.parameters;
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
