import { Problem } from "@/lib/core/problem";
import { commonTarget } from "@/lib/operations/workspace/scope";
import { readSettings } from "@/lib/server/settings";
import { openStore, type Store } from "@/lib/store/store";
import { SUBJECT_KINDS } from "@/lib/subjects";

/**
 * Deletes a target's history, watches and deliveries from the database that `serve` would use: in the common
 * history and in every workspace. The kind `shared` names one workspace's target by its public link.
 */
export async function forget(kind: string, target: string): Promise<number> {
  const remove = await removalOf(kind.toLowerCase(), target);
  const { database, secretKeys } = readSettings(process.env);
  const store = await openStore(database, secretKeys);
  try {
    const histories = await remove(store);
    if (histories > 0) {
      await store.database.vacuum({ exclusive: true });
      const what = histories === 1 ? "history" : `${histories} histories`;
      console.log(`Forgot ${target}: its ${what}, permalinks and watches are deleted.`);
      return 0;
    }
    const where = "url" in database ? "the database at DATABASE_URL" : database.dataDir;
    console.error(`Nothing is stored about ${target} in ${where}.`);
    return 1;
  } finally {
    await store.close();
  }
}

/** The function that it returns deletes the target, and tells how many histories went. */
async function removalOf(kind: string, target: string): Promise<(store: Store) => Promise<number>> {
  if (kind === "shared") {
    return async ({ workspaces }) => {
      const shared = await workspaces.findShared(/[\da-f]{32}/.exec(target)?.[0] ?? "");
      if (shared) await workspaces.removeTarget(shared);
      return shared ? 1 : 0;
    };
  }
  const known = SUBJECT_KINDS.find((name) => name === kind);
  if (!known)
    throw new Problem("INVALID_REQUEST", `The kind must be one of ${SUBJECT_KINDS.join(", ")}, or shared.`);
  const ref = await commonTarget(known, target);
  return ({ history }) => history.forget(ref);
}
