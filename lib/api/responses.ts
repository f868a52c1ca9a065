import type { Problem } from "@/lib/core/problem";

/** Another site's request never carries the cookie this far, so any site's script may read the answers. */
export const API_HEADERS = {
  "cache-control": "no-store",
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after",
};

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

export function preflight(methods: string): Response {
  const headers = {
    "access-control-allow-origin": "*",
    "access-control-allow-methods": methods,
    // The wildcard covers every header but this one.
    "access-control-allow-headers": "authorization, content-type, *",
    "access-control-max-age": "7200",
  };
  return new Response(null, { status: 204, headers });
}
