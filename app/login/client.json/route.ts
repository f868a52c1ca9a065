import { publicUrl } from "@/app/service";
import { clientMetadata, redirectUri } from "@/lib/login/client";

export const dynamic = "force-dynamic";

/** The service's OAuth client metadata document. Its URL is the client id. */
export function GET(): Response {
  const base = publicUrl();
  return Response.json(
    { client_id: `${base}/login/client.json`, client_uri: base, ...clientMetadata(redirectUri(base), true) },
    { headers: { "cache-control": "public, max-age=3600" } },
  );
}
