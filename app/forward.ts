import { callerOf, publishedService } from "@/lib/server/bridge";

/** Hands a request to the service. The routes themselves are the table in lib/api/routes. */
export function forward(request: Request): Promise<Response> {
  return publishedService().handle(request, callerOf(request.headers));
}
