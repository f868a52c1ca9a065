import pLimit from "p-limit";
import { type Baseline, noBaseline } from "@/lib/check/baseline";
import { bytesOf } from "@/lib/check/steps";
import { type Collision, collisionFindings, findCollisions } from "@/lib/check/targets/collisions";
import type { Target } from "@/lib/check/targets/target";
import { shownPath } from "@/lib/core/paths";
import { asProblem, isProblem } from "@/lib/core/problem";
import { fromJsonBytes } from "@/lib/json/bytes";
import type { Json } from "@/lib/json/value";
import { pinBaseline } from "@/lib/lock/baseline";
import { findPin, type Pin } from "@/lib/lock/format";
import { checkWithSavedLogin } from "@/lib/login/check";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { EXIT, exitOfProblem } from "./exit";
import type { Options } from "./options";
import type { Outcome } from "./outcome";
import { startProgress } from "./output/progress";
import { withEnvironment } from "./targets/environment";
import { guardExec } from "./targets/gather";
import { withHeaders } from "./targets/headers";

/** A check mostly waits, so a scan of many servers takes about as long as its slowest. */
const AT_ONCE = 32;
const MENTIONS_VARIABLE = /environment variable|\b[A-Z]+_[A-Z_]*(KEY|TOKEN|SECRET|URL)\b/;

/** One target as it was found, with its credentials blanked. */
export interface CheckedTarget {
  target: Target;
  outcome: Outcome;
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
  const ready = withEnvironment(withHeaders(targets, options.header), options).map((target) =>
    guardExec(target, options),
  );
  const progress = startProgress();
  let done = 0;
  const checked = await pLimit(AT_ONCE)
    .map(ready, async (target) => {
      const show = (stage: string): void => progress.show(`${target.name}: ${stage}`);
      const one = await checkOne(target, options, show, pins).catch((error: unknown) =>
        failure(target, error, options),
      );
      if (ready.length > 1) progress.count(++done, ready.length);
      return one;
    })
    .finally(progress.stop);
  const collisions = findCollisions(
    checked.map(({ target, outcome }) => ({ target, result: outcome.result })),
  );
  for (const { target, outcome } of checked) {
    const tools = outcome.status === "INSPECTED" ? (outcome.result as McpResult | null)?.tools : null;
    const ofEntry = target.config?.judge(tools ?? null) ?? [];
    outcome.findings = [...outcome.findings, ...ofEntry, ...collisionFindings(collisions, outcome.name)];
  }
  return { checked, collisions };
}

async function checkOne(
  target: Target,
  options: Options,
  onProgress: (stage: string) => void,
  pins: Pin[] | undefined,
): Promise<CheckedTarget> {
  if ("refusal" in target.access) {
    const { status, reason, countsAs } = target.access.refusal;
    return unread(target, { status, reason, exitStatus: EXIT[countsAs] });
  }
  const pin = pins && findPin(pins, target);
  const { result, reading } = await checkWithSavedLogin(target, await baselineOf(pin, options), {
    allowHosts: options.allowHost,
    timeoutSeconds: options.timeout,
    onProgress,
  });
  const { foundAt } = reading;
  // Part of what was pinned may be in a list that was cut short.
  const isCutShort = pin !== undefined && result.drift.status === "NOT_COMPARABLE";
  const snapshot = isCutShort ? null : reading.snapshot;
  const reason = reading.incompleteReason ?? (isCutShort ? result.drift.reason : null);
  const state =
    reading.status === "AUTH_REQUIRED"
      ? ({ status: "AUTH_REQUIRED", exitStatus: EXIT.login } as const)
      : snapshot === null
        ? ({ status: "PARTIAL", exitStatus: EXIT.unreachable } as const)
        : ({ status: "INSPECTED", exitStatus: EXIT.fine } as const);
  const { outcome } = unread(target, { ...state, reason });
  return {
    target,
    outcome: {
      ...outcome,
      drift: (pin || result.selfReported) && snapshot ? result.drift : null,
      findings: result.findings,
      result,
    },
    // Through JSON, so that it is just what a lock file will give back.
    snapshot: pins && snapshot ? fromJsonBytes(bytesOf(snapshot)) : null,
    foundAt,
  };
}

async function baselineOf(pin: Pin | undefined, { publish }: Options): Promise<Baseline> {
  if (publish !== undefined) return (await import("./publish")).workspaceBaseline(publish);
  return pin ? pinBaseline(pin) : noBaseline("There is no pin to compare with.");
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
  state: Pick<Outcome, "status" | "exitStatus" | "reason"> & Partial<Pick<Outcome, "problem">>,
): CheckedTarget {
  const { kind, name, source, config } = target;
  const listing = config && { file: shownPath(config.file), clients: config.clients };
  const outcome = {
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
  return { target, snapshot: null, outcome };
}

/** Sessions are closed after the answer is printed, and the process waits for that before it exits. */
export async function closeSessions({ checked }: CheckedTargets): Promise<void> {
  if (checked.some(({ target }) => "address" in target.access))
    await (await import("@/lib/subjects/mcp/capture/http")).sessionsClosed();
}
