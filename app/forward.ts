import { publishedService } from "@/lib/server/bridge";
import { currentCaller } from "./service";

/** Hands a request to the service. The routes themselves are the table in lib/api/routes. */
export async function forward(request: Request): Promise<Response> {
  return publishedService().handle(request, await currentCaller());
}
