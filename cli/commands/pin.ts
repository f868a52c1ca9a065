import type { Target } from "@/lib/check/targets/target";
import { relativePath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { STANDARD_INPUT } from "@/lib/core/read-text";
import type { Json } from "@/lib/json/value";
import { applyAcceptances } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf, type Pin } from "@/lib/lock/format";
import { loadSubject } from "@/lib/subjects";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import type { ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { type Outcome, withThreshold } from "../outcome";
import { printMany } from "../output/print";
import { gatherTargets } from "../targets/gather";

/** Pins each target that can be read whole. Any other keeps the pin that it had. */
export async function pin(inputs: string[], options: LockOptions): Promise<ExitStatus> {
  const lock = new LockFile(options.lock);
  const earlier = await lock.read();
  const found = await checkTargets(await targetsToPin(inputs, options, lock), options, earlier);
  const results = await Promise.all(found.checked.map((checked) => pinOf(checked, earlier)));
  const made = results.flatMap((result) => result.pin ?? []);
  const replaced = new Set(made.map(keyOf));
  if (made.length > 0)
    await lock.update((pins) => [...pins.filter((old) => !replaced.has(keyOf(old))), ...made]);

  const outcomes = results.map(({ outcome }) => withThreshold(outcome, options));
  const notes = [made.length > 0 ? `Review and commit ${lock.name}.` : `${lock.name} was left as it was.`];
  const status = await printMany(
    { outcomes, collisions: found.collisions, file: options.lock, notes },
    options,
  );
  await closeSessions(found);
  return status;
}

async function targetsToPin(inputs: string[], options: LockOptions, lock: LockFile): Promise<Target[]> {
  if (inputs.includes(STANDARD_INPUT))
    throw invalidRequest("Standard input cannot be pinned: verify could not read it again.");
  const gathered = await gatherTargets(inputs, options, options.kind);
  if (gathered.length === 0)
    throw invalidRequest("Say what to pin: URLs, DIDs, files, --config FILE, or -- and a command.");
  if (options.name !== undefined && (gathered.length > 1 || options.config))
    throw invalidRequest("--name goes with a single target.");
  const targets = gathered.map((target) => {
    const ownName = "file" in target.access ? relativePath(lock.folder, target.access.file) : target.name;
    return { ...target, name: options.name ?? ownName };
  });
  const keys = targets.map(keyOf);
  const twice = targets.find((target, index) => keys.indexOf(keyOf(target)) !== index);
  if (twice)
    throw invalidRequest(`Two targets would be pinned as ${twice.name}. Pin each by itself, with --name.`);
  return targets;
}

async function pinOf(checked: CheckedTarget, earlier: Pin[]): Promise<{ outcome: Outcome; pin?: Pin }> {
  const { outcome, snapshot, foundAt } = checked;
  const { name, kind, source } = outcome;
  if (snapshot === null || source === null) return { outcome };
  const accepted = findPin(earlier, outcome)?.accepted ?? [];
  const { findings, stillAccepted } = await applyAcceptances({ ...outcome, snapshot }, accepted);
  const subject = await loadSubject(kind);
  const surfaceHash = subject.surfaceHash(snapshot);
  const kept = (subject.snapshotToPin?.(snapshot) ?? snapshot) as Json;
  return {
    outcome: { ...outcome, status: "PINNED", findings },
    pin: { name, kind, source, foundAt, surfaceHash, accepted: stillAccepted, snapshot: kept },
  };
}
