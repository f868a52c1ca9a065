import { plural } from "@/lib/core/wording";
import { notComparable } from "@/lib/drift/status";
import { applyAcceptances } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf, type Pin } from "@/lib/lock/format";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { type Outcome, withThreshold } from "../outcome";
import { printMany } from "../output/print";
import { selectTargets } from "../targets/select";

export async function verify(inputs: string[], options: LockOptions): Promise<ExitStatus> {
  const lock = await new LockFile(options.lock).readSome();
  const { pins } = lock;
  const targets = await selectTargets(lock, inputs, options);
  const found = await checkTargets(targets, options, pins);
  const outcomes = await Promise.all(
    found.checked.map(async (one) => withThreshold(await verdictOn(one, pins), options)),
  );
  const checked = new Set(targets.map(keyOf));
  const left = pins.filter((pin) => !checked.has(keyOf(pin))).length;
  const withoutEntry = targets.filter(
    (target) => target.config && findPin(pins, target) && !findPin(pins, target)?.config,
  );
  const notes = [
    left > 0 && `${plural(left, "other pin was", "other pins were")} not checked.`,
    withoutEntry.length > 0 &&
      `${plural(withoutEntry.length, "pin holds", "pins hold")} only an address or a command: other settings and disabled servers are not covered until the next pin --config.`,
  ].filter((note) => note !== false);
  const status = await printMany(
    { outcomes, collisions: found.collisions, file: options.lock, notes },
    options,
  );
  await closeSessions(found);
  return status;
}

async function verdictOn({ outcome, snapshot }: CheckedTarget, pins: Pin[]): Promise<Outcome> {
  const pin = findPin(pins, outcome);
  const { findings } = pin ? await applyAcceptances({ ...outcome, snapshot }, pin.accepted) : outcome;
  const { drift } = outcome;
  if (!drift) return { ...outcome, findings, drift: notComparable(outcome.reason ?? "") };
  const holds = drift.status === "UNCHANGED" || drift.status === "EQUIVALENT";
  const exitStatus = holds ? EXIT.fine : EXIT.failed;
  return { ...outcome, findings, status: drift.status, exitStatus, reason: drift.reason };
}
