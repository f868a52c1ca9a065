import { plural } from "@/lib/core/wording";
import { notComparable } from "@/lib/drift/status";
import { applyAcceptances } from "../../lib/lock/acceptance";
import { comparingWith } from "../../lib/lock/compare";
import { LockFile } from "../../lib/lock/file";
import { keyOf, type Pin } from "../../lib/lock/format";
import { selectTargets } from "../../lib/lock/select";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { type Outcome, withThreshold } from "../outcome";
import { printMany } from "../output/print";
import { closeSessions, type Sighting, survey } from "../survey";

export async function verify(inputs: string[], options: LockOptions): Promise<ExitStatus> {
  const pins = await new LockFile(options.lock).readSome();
  const targets = await selectTargets(pins, inputs, options);
  const found = await survey(targets, options, comparingWith(pins));
  const outcomes = found.sightings.map((sighting) => withThreshold(verdictOn(sighting, pins), options));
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

function verdictOn(sighting: Sighting, pins: Pin[]): Outcome {
  const { outcome } = sighting;
  const pin = pins.find((candidate) => keyOf(candidate) === keyOf(outcome));
  const { findings } = applyAcceptances(sighting, pin?.accepted ?? []);
  const { drift } = outcome;
  if (!drift) return { ...outcome, findings, drift: notComparable(outcome.reason ?? "") };
  const holds = drift.status === "UNCHANGED" || drift.status === "EQUIVALENT";
  const exitStatus = holds ? EXIT.fine : EXIT.failed;
  return { ...outcome, findings, status: drift.status, exitStatus, reason: drift.reason };
}
