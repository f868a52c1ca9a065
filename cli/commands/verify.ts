import { plural } from "@/lib/core/wording";
import { notComparable } from "@/lib/drift/status";
import { applyAcceptances } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf, type Pin } from "@/lib/lock/format";
import { failsAgainstPin } from "../against-pin";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { printMany } from "../output/print";
import { type TargetReport, withVerdict } from "../target-report";
import { selectTargets } from "../targets/select";

export async function verify(inputs: string[], options: LockOptions): Promise<ExitStatus> {
  const lock = await new LockFile(options.lock).readSome();
  const { pins } = lock;
  const targets = await selectTargets(lock, inputs, options);
  const found = await checkTargets(targets, options, pins);
  const reports = await Promise.all(
    found.checked.map(async (one) => withVerdict(await againstPin(one, pins, options), options)),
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
    { reports, collisions: found.collisions, file: options.lock, notes },
    options,
  );
  await closeSessions(found);
  return status;
}

async function againstPin(
  { target, report, snapshot }: CheckedTarget,
  pins: Pin[],
  options: LockOptions,
): Promise<TargetReport> {
  const pin = findPin(pins, report);
  const { findings } = pin ? await applyAcceptances({ ...report, snapshot }, pin.accepted) : report;
  const drift = report.drift ?? notComparable(report.reason ?? "");
  if (target.moved) {
    const same = drift.status === "UNCHANGED" ? "Its definitions are the same as those pinned." : null;
    const reason = [target.moved, same, drift.reason].filter(Boolean).join(" ");
    return { ...report, findings, drift, status: "MOVED", exitStatus: EXIT.failed, reason };
  }
  if (!report.drift) return { ...report, findings, drift };
  const exitStatus = failsAgainstPin(drift, options) ? EXIT.failed : EXIT.fine;
  return { ...report, findings, status: drift.status, exitStatus, reason: drift.reason };
}
