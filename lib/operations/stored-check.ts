import { check } from "@/lib/check/check";
import type { CheckInput } from "@/lib/check/input";
import type { Provenance } from "@/lib/check/provenance";
import { asProblem } from "@/lib/core/problem";
import type { Verdict } from "@/lib/core/shapes";
import { targetKey } from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import type { SubjectOf } from "@/lib/subjects/subject";
import {
  ConcurrentCheck,
  historyBaseline,
  isCoolingDown,
  isServiceRefusal,
  type Recording,
  recordFailure,
} from "./history-baseline";
import type { Context } from "./operation";
import { storedResult } from "./results";

type Destination = Pick<Recording, "ref" | "store" | "mustStore" | "context">;

const checksInFlight = new WeakMap<Store, Map<string, Promise<Provenance>>>();

/**
 * Checks a target against its history, and stores the observation. With a cooldown set, a check that
 * arrives while another is running waits for that one, so that everyone sees the change that it finds.
 */
export async function checkAndStore<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: CheckInput,
  destination: Destination,
): Promise<Result & Provenance> {
  const { ref, store, context } = destination;
  if (context.cooldownSeconds === 0) return checkUntilStored(subject, input, destination);

  const inFlight = checksInFlight.get(store) ?? new Map<string, Promise<Provenance>>();
  checksInFlight.set(store, inFlight);
  const key = targetKey(ref);
  const running = inFlight.get(key);
  if (running) {
    context.progress("Waiting for a check of the same target");
    // The target's failure is shared too. A limit that the other caller ran into is not.
    const shared = await running.catch((error: unknown) => {
      if (!isServiceRefusal(error)) throw error;
    });
    return shared?.observationId
      ? cachedResult(shared.observationId, context)
      : checkUntilStored(subject, input, destination);
  }
  const own = checkUntilStored(subject, input, destination).finally(() => inFlight.delete(key));
  inFlight.set(key, own);
  return own;
}

/**
 * When two overlapping checks disagree, nothing tells which saw the newer state, and storing the wrong one
 * last would report a false change. So the loser takes a result that is newer than its own reading for
 * certain, or else reads the target again.
 */
async function checkUntilStored<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: CheckInput,
  destination: Destination,
): Promise<Result & Provenance> {
  const { ref, store, context } = destination;
  // Without the database the check still runs, and its result says that it was not stored.
  let head = await store.history.head(ref).catch(() => null);
  if (head && isCoolingDown(head.latest, context)) return cachedResult(head.latest.id, context);

  let firstReadAt: Date | undefined;
  for (;;) {
    const recording = { ...destination, head, startedAt: context.now(), rulesVersion: subject.rulesVersion };
    try {
      return (await check(subject, input, historyBaseline(recording), context)).result;
    } catch (error) {
      if (!(error instanceof ConcurrentCheck)) {
        // This includes a failure to analyse: a target must not stay green by being too costly to judge.
        await recordFailure(recording, asProblem(error));
        throw error;
      }
      const { latest } = error.head;
      const isNewer =
        firstReadAt !== undefined && latest.startedAt >= firstReadAt && latest.status !== "FAILED";
      if (error.agrees || isNewer) return cachedResult(latest.id, context);
      firstReadAt ??= context.now();
      head = error.head;
    }
  }
}

async function cachedResult<Result extends Verdict>(
  id: string,
  context: Context,
): Promise<Result & Provenance> {
  return { ...((await storedResult(id, context)) as Result & Provenance), cached: true };
}
