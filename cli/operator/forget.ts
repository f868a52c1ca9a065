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
  const { name, remove } = await removalOf(kind.toLowerCase(), target);
  const { database, secretKeys } = readSettings(process.env);
  const store = await openStore(database, secretKeys);
  try {
    const histories = await remove(store);
    if (histories > 0) {
      await store.database.vacuum({ exclusive: true });
      const what = histories === 1 ? "history" : `${histories} histories`;
      console.log(`Forgot ${name}: its ${what}, permalinks and watches are deleted.`);
      return 0;
    }
    const where = "url" in database ? "the database at DATABASE_URL" : database.dataDir;
    console.error(`Nothing is stored about ${name} in ${where}.`);
    return 1;
  } finally {
    await store.close();
  }
}

interface Removal {
  name: string;
  /** Resolves to the number of histories that it deleted. */
  remove(store: Store): Promise<number>;
}

async function removalOf(kind: string, target: string): Promise<Removal> {
  if (kind === "shared") return { name: target.trim(), remove: (store) => removeShared(target, store) };
  const known = SUBJECT_KINDS.find((name) => name === kind);
  if (!known)
    throw new Problem("INVALID_REQUEST", `The kind must be one of ${SUBJECT_KINDS.join(", ")}, or shared.`);
  const ref = await commonTarget(known, target);
  return { name: ref.address, remove: ({ history }) => history.forget(ref) };
}

async function removeShared(link: string, { workspaces }: Store): Promise<number> {
  const shared = await workspaces.findShared(/[\da-f]{32}/.exec(link)?.[0] ?? "");
  if (shared) await workspaces.removeTarget(shared);
  return shared ? 1 : 0;
}
