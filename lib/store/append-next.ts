import { KeyedQueue } from "@/lib/core/keyed-queue";
import type { Head, History, NewObservation } from "./history";
import { type TargetRef, targetKey } from "./observation";

/** Writers in one process take turns, so that only replicas ever race for a sequence number. */
const writers = new KeyedQueue();

/**
 * Appends what `build` makes from the history's current head, unless that is null. If another replica
 * appends first, `build` is called again. `likelyHead`, a head that was read a moment ago, saves a query.
 */
export function appendNext<Entry extends Omit<NewObservation, "target"> | null>(
  history: History,
  target: TargetRef,
  likelyHead: Head | null | undefined,
  build: (head: Head | null) => Promise<Entry>,
): Promise<Entry> {
  const attempt = async (head?: Head | null): Promise<Entry> => {
    const entry = await build(head === undefined ? await history.head(target) : head);
    return entry === null || (await history.append({ ...entry, target })) ? entry : attempt();
  };
  const key = targetKey(target);
  const firstGuess = writers.isBusy(key) ? undefined : likelyHead;
  return writers.run(key, () => attempt(firstGuess));
}
