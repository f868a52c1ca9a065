import { Problem } from "@/lib/core/problem";
import { targetRef } from "@/lib/operations/history";
import { readSettings } from "@/lib/server/settings";
import { openStore } from "@/lib/store/store";
import { SUBJECT_KINDS } from "@/lib/subjects";

/** Deletes a target's history, watches and deliveries from the database that `serve` would use. */
export async function forget(kind: string, target: string): Promise<number> {
  const known = SUBJECT_KINDS.find((name) => name === kind.toLowerCase());
  if (!known) throw new Problem("INVALID_REQUEST", `The kind must be one of ${SUBJECT_KINDS.join(", ")}.`);
  const ref = await targetRef(known, target);
  const { database, secretKeys } = readSettings(process.env);
  const store = await openStore(database, secretKeys);
  try {
    if (await store.history.forget(ref)) {
      console.log(`Forgot ${ref.address}: its history, permalinks and watches are deleted.`);
      return 0;
    }
    const place = "url" in database ? "the database at DATABASE_URL" : database.dataDir;
    console.error(`Nothing is stored about ${ref.address} in ${place}.`);
    return 1;
  } finally {
    await store.close();
  }
}
