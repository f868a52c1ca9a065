import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { joinPhrases } from "@/lib/core/wording";
import { type FindingKey, findingKeys, idOf, isInForce } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf, type Pin } from "@/lib/lock/format";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { printLine } from "../output/write";
import { selectTargets } from "../targets/select";

interface AcceptOptions extends LockOptions {
  reason: string;
  by?: string;
  until?: string;
}

interface FoundFinding {
  pin: Pin;
  key: FindingKey;
}

const IDS = /^[\s,]*([\da-f]{12}\b[\s,]*)+$/i;
const DAY_MS = 86_400_000;

/**
 * Accepts every one of the ids, or none. An id covers the definition that was reviewed, so it finds nothing
 * once that has changed. The words that are not ids name the targets to look in.
 */
export async function accept(words: string[], options: AcceptOptions): Promise<ExitStatus> {
  const terms = { reason: options.reason.trim(), by: options.by?.trim(), until: lastDay(options.until) };
  if (terms.reason === "") throw invalidRequest("Give a reason, for whoever reviews the lock file.");
  if (terms.by === "") throw invalidRequest("--by needs a name.");
  const lock = new LockFile(options.lock);
  const pinned = await lock.readSome();
  const isTarget = (word: string, index: number): boolean =>
    index > 0 && (!IDS.test(word) || pinned.pins.some(({ name }) => name === word));
  const idWords = words.filter((word, index) => !isTarget(word, index));
  const ids = [
    ...new Set(
      idWords
        .join(" ")
        .toLowerCase()
        .match(/[^\s,]+/g),
    ),
  ];
  if (ids.length === 0) throw invalidRequest("Give the id of a finding, as verify prints it.");
  const found = await checkTargets(
    await selectTargets(pinned, words.filter(isTarget), options),
    options,
    pinned.pins,
  );
  await closeSessions(found);

  const current = await findingsById(found.checked, pinned.pins);
  const missing = ids.filter((id) => !current.has(id));
  if (missing.length > 0) {
    const unread = found.checked.flatMap(({ report }) =>
      report.reason ? ` ${report.name}: ${report.reason}` : [],
    );
    throw invalidRequest(
      `No finding has the id ${joinPhrases(missing)} now, so nothing was accepted. agentprint verify lists the current ones.${unread.join("")}`,
    );
  }
  const chosen = ids.flatMap((id) => current.get(id) ?? []);
  await lock.update(({ pins }) => ({
    pins: pins.map((pin) => ({
      ...pin,
      accepted: [
        ...pin.accepted.filter((acceptance) => !ids.includes(idOf(pin.name, acceptance))),
        ...chosen.flatMap((one) => (keyOf(one.pin) === keyOf(pin) ? { ...one.key, ...terms } : [])),
      ],
    })),
  }));
  const end = terms.until ? `the end of ${terms.until} (UTC), or until ` : "";
  for (const { pin, key } of chosen)
    await printLine(
      `Accepted ${key.rule} in ${key.subject} of ${pin.name}, until ${end}that definition changes.`,
    );
  return EXIT.fine;
}

async function findingsById(checked: CheckedTarget[], pins: Pin[]): Promise<Map<string, FoundFinding>> {
  const byId = new Map<string, FoundFinding>();
  for (const { target, report, snapshot } of checked) {
    const pin = findPin(pins, target);
    if (!pin) continue;
    for (const key of await findingKeys({ ...report, snapshot }))
      if (key) byId.set(idOf(pin.name, key), { pin, key });
  }
  return byId;
}

function lastDay(given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  const days = /^(\d{1,4}) ?d(?:ays?)?$/i.exec(given.trim())?.[1];
  const until = days ? new Date(Date.now() + Number(days) * DAY_MS).toISOString().slice(0, 10) : given.trim();
  if (!z.iso.date().safeParse(until).success)
    throw invalidRequest("--until takes a date as YYYY-MM-DD, or a number of days such as 30d.");
  if (!isInForce({ until })) throw invalidRequest(`--until ${until} has already passed.`);
  return until;
}
