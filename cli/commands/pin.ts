import { existsSync } from "node:fs";
import {
  CONFIG_SUBJECT,
  type ConfiguredTarget,
  isConfigured,
  isDisabled,
  type Target,
} from "@/lib/check/targets/target";
import { relativePath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { STANDARD_INPUT } from "@/lib/core/read-text";
import type { Drift } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";
import { applyAcceptances } from "@/lib/lock/acceptance";
import { LockFile } from "@/lib/lock/file";
import { findPin, keyOf, type Pin } from "@/lib/lock/format";
import { asPinned, changeSince, pairWithPins } from "@/lib/lock/matching";
import { loadSubject } from "@/lib/subjects";
import { type CheckedTarget, checkTargets, closeSessions } from "../check-targets";
import type { ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { printMany } from "../output/print";
import { type TargetReport, withVerdict } from "../target-report";
import { gatherTargets, withDistinctNames } from "../targets/gather";

/** Pins each target that can be read whole. Any other keeps the pin that it had. */
export async function pin(inputs: string[], options: LockOptions): Promise<ExitStatus> {
  const lock = new LockFile(options.lock);
  const { pins: earlier } = await lock.read();
  const targets = await targetsToPin(inputs, options, lock, earlier);
  const found = await checkTargets(targets, options, earlier);
  const results = await Promise.all(found.checked.map((checked) => pinOf(checked, earlier)));
  const made = results.flatMap((result) => result.pin ?? []);
  const replaced = new Set(made.map(keyOf));
  const configured = targets.filter(isConfigured);
  const files = new Set(configured.map(({ config }) => config.file));
  const isWritten = made.length > 0 || (earlier.length > 0 && configured.some(isDisabled));
  if (isWritten) {
    await lock.update(({ pins, disabled }) => ({
      pins: [...pins.filter((old) => !replaced.has(keyOf(old))), ...made],
      disabled: [
        ...disabled.filter(({ file }) => !files.has(file)),
        ...configured.filter(isDisabled).map(({ config }) => config),
      ],
    }));
  }

  const reports = await Promise.all(results.map(({ report }) => withVerdict(report, options)));
  const notes = [isWritten ? `Review and commit ${lock.name}.` : `${lock.name} was left as it was.`];
  const status = await printMany(
    { reports, collisions: found.collisions, file: options.lock, notes },
    options,
  );
  await closeSessions(found);
  return status;
}

async function targetsToPin(
  inputs: string[],
  options: LockOptions,
  lock: LockFile,
  earlier: Pin[],
): Promise<Target[]> {
  if (inputs.includes(STANDARD_INPUT))
    throw invalidRequest("Standard input cannot be pinned: verify could not read it again.");
  const gathered = await gatherTargets(inputs, options, options.kind);
  if (gathered.length === 0)
    throw invalidRequest("Say what to pin: URLs, DIDs, files, --config FILE, or -- and a command.");
  if (options.name !== undefined && (gathered.length > 1 || options.config))
    throw invalidRequest("--name goes with a single target.");
  const others = gathered
    .filter((target) => !target.config)
    .map((target) => {
      const ownName = "file" in target.access ? relativePath(lock.folder, target.access.file) : target.name;
      return { ...target, name: options.name ?? ownName };
    });
  const targets = [...others, ...(await withPinNames(gathered.filter(isConfigured), earlier, lock))];
  const keys = targets.map(keyOf);
  const twice = targets.find((target, index) => keys.indexOf(keyOf(target)) !== index);
  if (twice)
    throw invalidRequest(`Two targets would be pinned as ${twice.name}. Pin each by itself, with --name.`);
  return targets;
}

/** A server keeps its pin's name. One from another file never takes that pin, unless the first file is gone. */
async function withPinNames(targets: ConfiguredTarget[], earlier: Pin[], lock: LockFile): Promise<Target[]> {
  const inUse = await pinsOfOtherFiles(targets, earlier);
  const pairs = pairWithPins(targets, earlier, (pin) =>
    pin.config ? !existsSync(pin.config.file) : !inUse.includes(pin),
  );
  const taken = new Set(earlier.map(({ name }) => name));
  const fileOf = ({ config }: ConfiguredTarget): string => lock.storedPath(config.file, true);
  return targets.flatMap((target) => {
    const pin = pairs.get(target);
    return pin ? { ...target, name: pin.name } : withDistinctNames([target], fileOf, taken);
  });
}

/**
 * A pin of version 1 does not say which file it came from. When its namesake here has another address or
 * command, and one of the clients' files still lists the pinned one, the pin is that file's.
 */
async function pinsOfOtherFiles(targets: ConfiguredTarget[], earlier: Pin[]): Promise<Pin[]> {
  const namesakes = (servers: ConfiguredTarget[], pin: Pin): ConfiguredTarget[] =>
    servers.filter(({ config }) => config.server === pin.name);
  const lists = (servers: ConfiguredTarget[], pin: Pin): boolean =>
    namesakes(servers, pin).some((server) => server.source && !changeSince(pin, asPinned(server, pin)));
  const contested = earlier.filter(
    (pin) => !pin.config && namesakes(targets, pin).length > 0 && !lists(targets, pin),
  );
  if (contested.length === 0) return [];
  const [{ discoverConfigs }, { configuredTargets }] = await Promise.all([
    import("@/lib/clients/discover"),
    import("@/lib/clients/servers"),
  ]);
  const { configs } = await discoverConfigs(process.cwd());
  const everywhere = (await Promise.all(configs.map((config) => configuredTargets(config, {})))).flat();
  return contested.filter((pin) => lists(everywhere, pin));
}

/** A new address, command or entry is a change to report, even when the definitions are the same. */
function withSourceChange(drift: Drift | null, summary: string | null | undefined): Drift | null {
  if (!drift || !summary) return drift;
  const change = {
    subject: CONFIG_SUBJECT,
    pointer: "",
    before: null,
    after: null,
    severity: "review",
    summary,
  } as const;
  const severity = drift.status === "CHANGED" ? drift.severity : change.severity;
  return { ...drift, status: "CHANGED", severity, changes: [change, ...drift.changes] };
}

async function pinOf(checked: CheckedTarget, earlier: Pin[]): Promise<{ report: TargetReport; pin?: Pin }> {
  const { target, report, snapshot, foundAt } = checked;
  const { name, kind, source } = report;
  if (snapshot === null || source === null) return { report };
  const old = findPin(earlier, report);
  const drift = withSourceChange(report.drift, old && changeSince(old, target));
  const { findings, stillAccepted } = await applyAcceptances({ ...report, snapshot }, old?.accepted ?? []);
  const subject = await loadSubject(kind);
  const surfaceHash = subject.surfaceHash(snapshot);
  const kept = (subject.snapshotToPin?.(snapshot) ?? snapshot) as Json;
  return {
    report: { ...report, status: "PINNED", drift, findings },
    pin: {
      name,
      kind,
      source,
      config: target.config,
      foundAt,
      surfaceHash,
      accepted: stillAccepted,
      approved: old?.approved,
      snapshot: kept,
    },
  };
}
