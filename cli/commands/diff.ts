import { namesOf, type Target } from "@/lib/check/targets/target";
import { readingBaseline, type Side } from "@/lib/check/two-readings";
import { invalidRequest } from "@/lib/core/problem";
import type { Drift } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import { compare, type Inspection } from "@/lib/library/compare";
import { failsOnChange } from "@/lib/policy/changes";
import { loadSubject } from "@/lib/subjects";
import { amendmentOf, type CheckedTarget, checkOne, closeSessions, withAccess } from "../check-targets";
import { EXIT, type ExitStatus } from "../exit";
import type { LockOptions } from "../options";
import { alertsOf } from "../output/alerts";
import { diffPage } from "../output/changes";
import { print } from "../output/print";
import { startProgress } from "../output/progress";
import type { TargetReport } from "../target-report";
import { type DiffSide, diffSides } from "../targets/diff-sides";

type Read = (target: Target, against?: Side) => Promise<CheckedTarget>;

/** Only changes bear on the exit status, and nothing is written to the lock file. */
export async function diff(
  first: string,
  second: string | undefined,
  options: LockOptions,
): Promise<ExitStatus> {
  const { kind, before, after } = await diffSides(second === undefined ? [first] : [first, second], options);
  const subject = await loadSubject(kind);
  const targets = [before, after].flatMap((side) => ("target" in side ? side.target : []));
  const ready = withAccess(targets, options);
  const names = [before.name, ...targets.flatMap(namesOf)];
  const progress = startProgress();
  const checked: CheckedTarget[] = [];
  const read: Read = async (target, against) => {
    const one = await checkOne(ready[targets.indexOf(target)] ?? target, options, {
      baseline: async () =>
        against
          ? readingBaseline(subject, against, "file" in target.access, await amendmentOf(names, options))
          : null,
      keepsSnapshot: true,
      onProgress: (stage) => progress.show(`${target.name}: ${stage}`),
    });
    checked.push(one);
    return one;
  };
  const found = await driftOf(before, after, read, options).finally(progress.stop);

  const unread = checked.find(({ report }) => report.exitStatus !== EXIT.fine)?.report;
  const cause = unread && `${unread.name}: ${unread.reason}`;
  if (unread?.exitStatus === EXIT.usage) throw invalidRequest(cause ?? "");
  const drift = cause || !found ? notComparable(cause ?? "") : found;
  const report: TargetReport = {
    kind,
    name: after.name,
    source: "target" in after ? after.target.source : { file: after.name },
    status: drift.status,
    exitStatus: unread?.exitStatus ?? exitOf(drift, options),
    reason: drift.status === "NOT_COMPARABLE" ? drift.reason : null,
    problem: null,
    drift,
    findings: [],
    result: null,
  };
  const page = diffPage(before.name, after.name, drift, report.exitStatus);
  await print({ json: drift, pages: () => [page], alerts: () => alertsOf(report, undefined) }, options);
  await closeSessions({ checked });
  return report.exitStatus;
}

/** Null when a side could not be read whole. */
async function driftOf(
  before: DiffSide,
  after: DiffSide,
  read: Read,
  options: LockOptions,
): Promise<Drift | null> {
  if ("pin" in after || ("pin" in before && "saved" in after))
    throw invalidRequest(
      "A pin goes first, and is compared with a URL, a DID, a command or a document's file.",
    );
  if ("saved" in before || "saved" in after) {
    const results: unknown[] = [];
    for (const side of [before, after])
      results.push(
        "target" in side ? (await read(side.target)).report.result : "saved" in side && side.saved,
      );
    const [earlier, later] = results as (Inspection | null)[];
    return earlier && later ? compare(earlier, later, { policy: options.appliedPolicy?.rules }) : null;
  }
  const { snapshot } = "pin" in before ? before.pin : await read(before.target);
  const { source } = "pin" in before ? before.pin : before.target;
  if (snapshot === null) return null;
  return (await read(after.target, { snapshot, isFromFile: source !== null && "file" in source })).report
    .drift;
}

function exitOf(drift: Drift, { failOnChange }: LockOptions): ExitStatus {
  if (drift.status === "NOT_COMPARABLE") return EXIT.unreachable;
  return failsOnChange(drift, failOnChange) ? EXIT.failed : EXIT.fine;
}
