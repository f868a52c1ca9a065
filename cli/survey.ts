import pLimit from "p-limit";
import { asProblem, isProblem } from "@/lib/core/problem";
import { hideSecrets, withoutSecrets } from "@/lib/core/secrets";
import { notComparable } from "@/lib/drift/status";
import type { Json } from "@/lib/json/value";
import type { AnyResult } from "@/lib/operations/provenance";
import { unstoredResult } from "@/lib/operations/results";
import { type AnySubject, loadSubject } from "@/lib/operations/subjects";
import { type Collision, collisionFindings, findCollisions } from "../lib/clients/collisions";
import { EXIT, exitOfProblem } from "./exit";
import type { Options } from "./options";
import type { Outcome } from "./outcome";
import { startProgress } from "./output/progress";
import { guardExec } from "./targets/gather";
import { withHeaders } from "./targets/headers";
import { contextFor, readTarget } from "./targets/read";
import type { Target } from "./targets/target";

const AT_ONCE = 6;

/** One target as it was found, with its credentials blanked. */
export interface Sighting {
  target: Target;
  outcome: Outcome;
  /** All that a pin holds; null unless the target was read whole. */
  snapshot: Json | null;
}

interface Survey {
  sightings: Sighting[];
  collisions: Collision[];
}

/** Gives the drift of a snapshot, for a command that has something to compare it with. */
export type Compare = (target: Target, snapshot: Json, subject: AnySubject) => Promise<Outcome["drift"]>;

/** Reads every target. One that fails has an outcome that says so, and does not stop the rest. */
export async function survey(targets: Target[], options: Options, compare?: Compare): Promise<Survey> {
  const ready = withHeaders(targets, options.header).map((target) => guardExec(target, options));
  const progress = startProgress();
  const inTurn = pLimit(AT_ONCE);
  const visit = (target: Target): Promise<Sighting> =>
    sight(
      target,
      options,
      (stage) => progress.show(hideSecrets(`${target.name}: ${stage}`, target.secrets)),
      compare,
    ).catch((error: unknown) => failure(target, error));
  const sightings = await Promise.all(ready.map((target) => inTurn(visit, target))).finally(progress.stop);
  const collisions = findCollisions(sightings);
  for (const { outcome } of sightings)
    outcome.findings = [...outcome.findings, ...collisionFindings(collisions, outcome.name)];
  return { sightings, collisions };
}

async function sight(
  target: Target,
  options: Options,
  progress: (stage: string) => void,
  compare?: Compare,
): Promise<Sighting> {
  const { access, secrets } = target;
  if ("refusal" in access) return unread(target, access.refusal);
  const subject = await loadSubject(target.kind);
  const context = await contextFor(access, options, progress);
  const reading = await readTarget(subject, { ...target, access }, context, options);
  // As it will read back from a lock file.
  const snapshot: Json = hideSecrets(JSON.parse(JSON.stringify(reading.snapshot)), secrets);
  const drift = snapshot === null ? null : ((await compare?.(target, snapshot, subject)) ?? null);
  const reason = hideSecrets(reading.incompleteReason, secrets);
  const isPrivate = "address" in access && secrets.length > 0;
  const result: AnyResult = hideSecrets(
    unstoredResult(
      subject,
      reading,
      drift ?? notComparable(reason ?? "There is no pin to compare with."),
      context,
      {
        target: "address" in access ? access.address : null,
        privateReason: isPrivate ? "The check was made with your own credentials." : null,
      },
    ),
    secrets,
  );
  const standing =
    reading.status === "AUTH_REQUIRED"
      ? ({ status: "AUTH_REQUIRED", exitStatus: EXIT.login } as const)
      : snapshot === null
        ? ({ status: "PARTIAL", exitStatus: EXIT.unreachable } as const)
        : ({ status: "INSPECTED", exitStatus: EXIT.fine } as const);
  const { outcome } = unread(target, { ...standing, reason });
  return { target, snapshot, outcome: { ...outcome, drift, findings: result.findings, result } };
}

function failure(target: Target, error: unknown): Sighting {
  const hidden = withoutSecrets(error, target.secrets);
  const problem = asProblem(hidden).details();
  const reason = isProblem(hidden) ? problem.detail : `${problem.detail} ${String(hidden)}`;
  return unread(target, { status: "FAILED", exitStatus: exitOfProblem(problem), reason, problem });
}

function unread(
  target: Target,
  standing: Pick<Outcome, "status" | "exitStatus" | "reason"> & Partial<Pick<Outcome, "problem">>,
): Sighting {
  const { kind, name, source } = target;
  const outcome = { kind, name, source, problem: null, ...standing, drift: null, findings: [], result: null };
  return { target, snapshot: null, outcome };
}

/** Sessions are closed after the answer is printed, and the process waits for that before it exits. */
export async function closeSessions({ sightings }: Survey): Promise<void> {
  if (sightings.some(({ target }) => "address" in target.access))
    await (await import("@/lib/subjects/mcp/capture/http")).sessionsClosed();
}
