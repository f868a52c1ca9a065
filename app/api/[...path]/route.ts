import { callerOf, publishedService } from "@/lib/server/bridge";

export const dynamic = "force-dynamic";

/** The routes themselves are the table in lib/api/routes. */
function handle(request: Request): Promise<Response> {
  return publishedService().handle(request, callerOf(request.headers));
}

export { handle as DELETE, handle as GET, handle as OPTIONS, handle as PATCH, handle as POST, handle as PUT };
