import { currentCaller } from "@/app/service";
import { ensureWorkspace, setWorkspaceCookie } from "../session";

export const dynamic = "force-dynamic";

/**
 * Gives the browser its workspace before a watch is made. A form that was posted here without JavaScript is
 * sent on, body and all, to the page that makes the watch and reports any refusal.
 */
export async function POST(request: Request): Promise<Response> {
  await ensureWorkspace();
  // A cookie lasts only so long, and setting it again extends that.
  const { cookieKey } = await currentCaller();
  if (cookieKey) await setWorkspaceCookie(cookieKey);
  const isForm = request.headers.has("content-type");
  return new Response(
    null,
    isForm ? { status: 307, headers: { location: "/watches/new" } } : { status: 204 },
  );
}
