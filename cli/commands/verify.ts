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
  const pins = await new LockFile(options.lock).readSome();
  const targets = await selectTargets(pins, inputs, options);
  const found = await checkTargets(targets, options, pins);
  const outcomes = await Promise.all(
    found.checked.map(async (one) => withThreshold(await verdictOn(one, pins), options)),
  );
  const checked = new Set(targets.map(keyOf));
  const left = pins.filter((pin) => !checked.has(keyOf(pin))).length;
  const notes = left > 0 ? [`${plural(left, "other pin was", "other pins were")} not checked.`] : [];
  const status = await printMany(
    { outcomes, collisions: found.collisions, file: options.lock, notes },
    options,
  );
  await closeSessions(found);
  return status;
}

async function verdictOn({ outcome, snapshot }: CheckedTarget, pins: Pin[]): Promise<Outcome> {
  const { findings } = await applyAcceptances(
    { ...outcome, snapshot },
    findPin(pins, outcome)?.accepted ?? [],
  );
  const { drift } = outcome;
  if (!drift) return { ...outcome, findings, drift: notComparable(outcome.reason ?? "") };
  const holds = drift.status === "UNCHANGED" || drift.status === "EQUIVALENT";
  const exitStatus = holds ? EXIT.fine : EXIT.failed;
  return { ...outcome, findings, status: drift.status, exitStatus, reason: drift.reason };
}
