import { claimsOf, idOf } from "../../lib/lock/acceptance";
import { LockFile } from "../../lib/lock/file";
import { keyOf } from "../../lib/lock/format";
import { selectTargets } from "../../lib/lock/select";
import { EXIT, type ExitStatus, usage } from "../exit";
import type { LockOptions } from "../options";
import { printLine } from "../output/write";
import { closeSessions, survey } from "../survey";

/** An id covers the definition that was reviewed, so it finds nothing once that has changed. */
export async function accept(
  id: string,
  inputs: string[],
  options: LockOptions & { reason: string },
): Promise<ExitStatus> {
  const reason = options.reason.trim();
  if (reason === "") throw usage("Give a reason, for whoever reviews the lock file.");
  const lock = new LockFile(options.lock);
  const found = await survey(await selectTargets(await lock.readSome(), inputs, options), options);
  await closeSessions(found);
  for (const sighting of found.sightings) {
    const { target } = sighting;
    const claim = claimsOf(sighting).find((candidate) => candidate && idOf(target.name, candidate) === id);
    if (!claim) continue;
    await lock.update((pins) =>
      pins.map((pin) => {
        if (keyOf(pin) !== keyOf(target)) return pin;
        const others = pin.accepted.filter((acceptance) => idOf(pin.name, acceptance) !== id);
        return { ...pin, accepted: [...others, { ...claim, reason }] };
      }),
    );
    await printLine(
      `Accepted ${claim.rule} in ${claim.subject} of ${target.name}, until that definition changes.`,
    );
    return EXIT.fine;
  }
  const unread = found.sightings.flatMap(({ outcome }) =>
    outcome.reason ? ` ${outcome.name}: ${outcome.reason}` : [],
  );
  throw usage(`No finding has the id ${id} now. agentprint verify lists the current ones.${unread.join("")}`);
}
