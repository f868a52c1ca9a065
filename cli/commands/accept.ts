import { invalidRequest } from "@/lib/core/problem";
import { findingKeys, idOf } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf } from "@/lib/lock/format";
import { checkTargets, closeSessions } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { printLine } from "../output/write";
import { selectTargets } from "../targets/select";

/** An id covers the definition that was reviewed, so it finds nothing once that has changed. */
export async function accept(
  id: string,
  inputs: string[],
  options: LockOptions & { reason: string },
): Promise<ExitStatus> {
  const reason = options.reason.trim();
  if (reason === "") throw invalidRequest("Give a reason, for whoever reviews the lock file.");
  const lock = new LockFile(options.lock);
  const pinned = await lock.readSome();
  const found = await checkTargets(await selectTargets(pinned, inputs, options), options, pinned.pins);
  await closeSessions(found);
  for (const { target, outcome, snapshot } of found.checked) {
    const key = (await findingKeys({ ...outcome, snapshot })).find(
      (candidate) => candidate && idOf(target.name, candidate) === id,
    );
    if (!key || !findPin(pinned.pins, target)) continue;
    await lock.update(({ pins }) => ({
      pins: pins.map((pin) => {
        if (keyOf(pin) !== keyOf(target)) return pin;
        const others = pin.accepted.filter((acceptance) => idOf(pin.name, acceptance) !== id);
        return { ...pin, accepted: [...others, { ...key, reason }] };
      }),
    }));
    await printLine(
      `Accepted ${key.rule} in ${key.subject} of ${target.name}, until that definition changes.`,
    );
    return EXIT.fine;
  }
  const unread = found.checked.flatMap(({ outcome }) =>
    outcome.reason ? ` ${outcome.name}: ${outcome.reason}` : [],
  );
  throw invalidRequest(
    `No finding has the id ${id} now. agentprint verify lists the current ones.${unread.join("")}`,
  );
}
