import type { Login } from "@/lib/login/login";
import type { Watch } from "@/lib/store/watches";
import { type Context, requireStore } from "../operation";

const WAIT_MS = 5000;

/**
 * Asks the issuers to revoke the logins of watches that were just deleted. A login stays valid if another
 * watch of the workspace has the same client, since an issuer may revoke all that a client was granted.
 */
export async function revokeLogins(deleted: Watch[], context: Context): Promise<void> {
  const { watches, watchSecrets } = requireStore(context);
  const loginsOf = (all: Watch[]): Login[] =>
    all.flatMap((one) => watchSecrets.tryCredentialOf(one)?.login ?? []);
  const clientOf = ({ issuer, client }: Login): string => `${issuer.issuer} ${client.client_id}`;
  const [logins, workspaceId] = [loginsOf(deleted), deleted[0]?.workspaceId];
  if (logins.length === 0 || !workspaceId) return;
  const inUse = new Set(loginsOf(await watches.ofWorkspace(workspaceId)).map(clientOf));
  const unused = logins.filter((login) => !inUse.has(clientOf(login)));
  const { revoke } = await import("@/lib/login/tokens");
  await Promise.allSettled(unused.map((login) => revoke(login, context.net, WAIT_MS)));
}
