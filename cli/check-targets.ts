import pLimit from "p-limit";
import { type Baseline, noBaseline } from "@/lib/check/baseline";
import type { EarlierState } from "@/lib/check/compare";
import { bytesOf } from "@/lib/check/steps";
import { type Collision, collisionFindings, findCollisions } from "@/lib/check/targets/collisions";
import { namesOf, type Target } from "@/lib/check/targets/target";
import { shownPath } from "@/lib/core/paths";
import { asProblem, isProblem } from "@/lib/core/problem";
import type { Finding } from "@/lib/core/shapes";
import { fromJsonBytes } from "@/lib/json/bytes";
import type { Json } from "@/lib/json/value";
import { pinBaseline } from "@/lib/lock/baseline";
import { findPin, type Pin } from "@/lib/lock/format";
import { checkWithSavedLogin } from "@/lib/login/check";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { EXIT, exitOfProblem } from "./exit";
import type { Options } from "./options";
import { startProgress } from "./output/progress";
import { isMcpResult, type TargetReport } from "./target-report";
import { withEnvironment } from "./targets/environment";
import { guardExec } from "./targets/gather";
import { withHeaders } from "./targets/headers";

/** A check mostly waits, so a scan of many servers takes about as long as its slowest. */
const AT_ONCE = 32;
const NO_BASELINE = noBaseline("There is no pin to compare with.");
const MENTIONS_VARIABLE = /environment variable|\b[A-Z]+_[A-Z_]*(KEY|TOKEN|SECRET|URL)\b/;

/** One target as it was found, with its credentials blanked. */
export interface CheckedTarget {
  target: Target;
  report: TargetReport;
  /** What a pin of it would hold. Null unless it was read whole, by a command that uses a lock file. */
  snapshot: Json | null;
  foundAt?: string;
}

interface CheckedTargets {
  checked: CheckedTarget[];
  collisions: Collision[];
}

/** Checks every target, against its pin if it has one. A target that fails does not stop the rest. */
export async function checkTargets(
  targets: Target[],
  options: Options,
  pins?: Pin[],
): Promise<CheckedTargets> {
  const ready = withAccess(targets, options);
  const progress = startProgress();
  let done = 0;
  const checked = await pLimit(AT_ONCE)
    .map(ready, async (target) => {
      const show = (stage: string): void => progress.show(`${target.name}: ${stage}`);
      const pin = pins && findPin(pins, target);
      const one = await checkOne(target, options, {
        baseline: () => baselineOf(target, pin, options),
        keepsSnapshot: pins !== undefined,
        onProgress: show,
      });
      if (ready.length > 1) progress.count(++done, ready.length);
      return one;
    })
    .finally(progress.stop);
  const collisions = findCollisions(checked.map(({ target, report }) => ({ target, result: report.result })));
  for (const { target, report } of checked) {
    const tools = report.status === "INSPECTED" ? (report.result as McpResult | null)?.tools : null;
    const ofEntry = target.config?.judge(tools ?? null) ?? [];
    const violations = await violationsOf(target, report, options);
    report.findings = [
      ...violations,
      ...report.findings,
      ...ofEntry,
      ...collisionFindings(collisions, report.name),
    ];
  }
  return { checked, collisions };
}

/** Gives each target the headers and variables that are meant for it, and refuses commands that may not run. */
export function withAccess(targets: Target[], options: Options): Target[] {
  return withEnvironment(withHeaders(targets, options.header), options).map((target) =>
    guardExec(target, options),
  );
}

interface CheckPlan {
  /** Null when there is nothing to compare with. */
  baseline(): Promise<Baseline | null>;
  keepsSnapshot: boolean;
  onProgress(stage: string): void;
}

/** Checks a target that has been through `withAccess`. A failure becomes its report. */
export function checkOne(target: Target, options: Options, plan: CheckPlan): Promise<CheckedTarget> {
  return read(target, options, plan).catch((error: unknown) => failure(target, error, options));
}

/** What the policy and `--fail-on-change` make of a target's changes. */
export async function amendmentOf(serverNames: string[], options: Options): Promise<EarlierState["amend"]> {
  const { appliedPolicy, failOnChange } = options;
  if (!appliedPolicy && !failOnChange) return undefined;
  const { amendByPolicy } = await import("@/lib/policy/changes");
  return amendByPolicy({ ...appliedPolicy?.rules, failOnChange }, serverNames);
}

async function violationsOf(
  target: Target,
  { result }: TargetReport,
  { appliedPolicy }: Options,
): Promise<Finding[]> {
  if (!appliedPolicy || !isMcpResult(result)) return [];
  return (await import("@/lib/policy/violations")).findViolations(
    result,
    appliedPolicy.rules,
    namesOf(target),
  );
}

async function read(target: Target, options: Options, plan: CheckPlan): Promise<CheckedTarget> {
  if ("refusal" in target.access) {
    const { status, reason, countsAs } = target.access.refusal;
    return unread(target, { status, reason, exitStatus: EXIT[countsAs] });
  }
  const baseline = await plan.baseline();
  const { result, reading } = await checkWithSavedLogin(target, baseline ?? NO_BASELINE, {
    allowHosts: options.allowHost,
    timeoutSeconds: options.timeout,
    onProgress: plan.onProgress,
  });
  const { foundAt } = reading;
  // Part of what was pinned may be in a list that was cut short.
  const isCutShort = baseline !== null && !result.selfReported && result.drift.status === "NOT_COMPARABLE";
  const snapshot = isCutShort ? null : reading.snapshot;
  const reason = reading.incompleteReason ?? (isCutShort ? result.drift.reason : null);
  const state =
    reading.status === "AUTH_REQUIRED"
      ? ({ status: "AUTH_REQUIRED", exitStatus: EXIT.login } as const)
      : snapshot === null
        ? ({ status: "PARTIAL", exitStatus: EXIT.unreachable } as const)
        : ({ status: "INSPECTED", exitStatus: EXIT.fine } as const);
  const { report } = unread(target, { ...state, reason });
  return {
    target,
    report: {
      ...report,
      drift: baseline && snapshot ? result.drift : null,
      findings: result.findings,
      result,
    },
    // Through JSON, so that it is just what a lock file will give back.
    snapshot: plan.keepsSnapshot && snapshot ? fromJsonBytes(bytesOf(snapshot)) : null,
    foundAt,
  };
}

async function baselineOf(target: Target, pin: Pin | undefined, options: Options): Promise<Baseline | null> {
  if (options.publish !== undefined) return (await import("./publish")).workspaceBaseline(options.publish);
  return pin ? pinBaseline(pin, await amendmentOf(namesOf(target), options)) : null;
}

function failure(target: Target, error: unknown, { inheritEnv }: Options): CheckedTarget {
  const problem = asProblem(error).details();
  const cause = isProblem(error) ? problem.detail : `${problem.detail} ${String(error)}`;
  const mayLackVariable = "launch" in target.access && !inheritEnv && MENTIONS_VARIABLE.test(cause);
  const reason = mayLackVariable
    ? `${cause}\nA local command gets a variable of yours only through --env NAME.`
    : cause;
  const status = target.kind === "mcp" && problem.code === "AUTH_REQUIRED" ? "AUTH_REQUIRED" : "FAILED";
  return unread(target, { status, exitStatus: exitOfProblem(problem), reason, problem });
}

function unread(
  target: Target,
  state: Pick<TargetReport, "status" | "exitStatus" | "reason"> & Partial<Pick<TargetReport, "problem">>,
): CheckedTarget {
  const { kind, name, source, config } = target;
  const listing = config && { file: shownPath(config.file), clients: config.clients };
  const report = {
    kind,
    name,
    source,
    ...listing,
    problem: null,
    ...state,
    drift: null,
    findings: [],
    result: null,
  };
  return { target, snapshot: null, report };
}

/** Sessions are closed after the answer is printed, and the process waits for that before it exits. */
export async function closeSessions({ checked }: Pick<CheckedTargets, "checked">): Promise<void> {
  if (checked.some(({ target }) => "address" in target.access))
    await (await import("@/lib/subjects/mcp/capture/http")).sessionsClosed();
}
