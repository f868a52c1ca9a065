import { hasGap, secretsInVariables } from "@/lib/check/targets/secrets";
import { describeSource, type Refusal, refuse, type Source, type Target } from "@/lib/check/targets/target";
import { addressTarget, commandTarget, fileTarget, typedTarget } from "@/lib/check/targets/typed";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { sameJson } from "@/lib/drift/equality";
import { keyOf, type Pin } from "@/lib/lock/format";
import type { LockOptions } from "../options";
import { gatherTargets } from "./gather";

const NOT_PINNED: Refusal = {
  status: "NOT_PINNED",
  reason: "It is not in the lock file, and was not contacted. Review it, then pin it.",
  countsAs: "failed",
};

const SWITCHED_OFF: Refusal = {
  status: "SKIPPED",
  reason: "It is pinned, yet disabled in the configuration. Enable it, or unpin it.",
  countsAs: "usage",
};

/**
 * The targets that check a lock file's pins. What the user names, or a configuration lists, stands in for
 * the pin's own record, and so supplies the credentials that the record lacks.
 */
export async function selectTargets(pins: Pin[], inputs: string[], options: LockOptions): Promise<Target[]> {
  const named = (await Promise.all(inputs.map((input) => namedTargets(pins, input)))).flat();
  const gathered = (await gatherTargets([], options)).map((target) => matched(pins, target));
  const isSubset = !options.all && (inputs.length > 0 || options.command.length > 0);
  const wanted = new Set(named.map(keyOf));
  const supplied = gathered.filter((target) => !isSubset || target.typed || wanted.has(keyOf(target)));
  const covered = new Set(supplied.map(keyOf));
  const chosen = [...supplied, ...named.filter((target) => !covered.has(keyOf(target)))];
  const rest = isSubset ? [] : pins.filter((pin) => !covered.has(keyOf(pin)) && !wanted.has(keyOf(pin)));
  return [...chosen, ...(await Promise.all(rest.map(recordedTarget)))];
}

/** A word of the command line is a pin's address, its file or its name. An address never stands for another. */
async function namedTargets(pins: Pin[], input: string): Promise<Target[]> {
  const found = await Promise.all(
    pins.map(async (pin) => {
      const typed = await typedTarget(pin.kind, input).catch(() => null);
      if (typed?.source && sameSource(typed.source, pin.source) && !hasGap(input))
        return [{ ...typed, name: pin.name }];
      const isNamed = pin.name === input && (hasGap(input) || !/^(https?|did):/.test(input));
      return isNamed ? [await recordedTarget(pin)] : [];
    }),
  );
  if (found.flat().length > 0) return found.flat();
  throw invalidRequest(
    `A target that you named is not pinned. The pins are: ${pins.map(({ name }) => name).join(", ")}`,
  );
}

function matched(pins: Pin[], target: Target): Target {
  const { source } = target;
  const pin = pins.find((candidate) =>
    target.config ? keyOf(candidate) === keyOf(target) : source && sameSource(source, candidate.source),
  );
  if (!pin) return source ? refuse(target, NOT_PINNED) : target;
  if ("refusal" in target.access && target.access.refusal.status === "DISABLED")
    return refuse(target, SWITCHED_OFF);
  if (!source || sameSource(source, pin.source)) return { ...target, name: pin.name };
  const reason = `It was pinned as ${spell(pin.source)} and is now ${spell(source)}. It was not contacted.`;
  return refuse(target, { status: "MOVED", reason, countsAs: "failed" });
}

/** A command's folder is left out, as it differs from one machine to the next. */
function sameSource(a: Source, b: Source): boolean {
  return sameJson({ ...a, cwd: null }, { ...b, cwd: null });
}

function spell(source: Source): string {
  const variables = "env" in source ? source.env.map((name) => `${name}=… `).join("") : "";
  return variables + describeSource(source);
}

/** A pin as the lock file alone can reach it. */
async function recordedTarget({ kind, name, source }: Pin): Promise<Target> {
  const unreached = (refusal: Refusal): Target => ({ kind, name, source, access: { refusal }, secrets: [] });
  const lacking = (reason: string): Target => unreached({ status: "SKIPPED", reason, countsAs: "login" });
  if ("file" in source) return { ...fileTarget(kind, source.file), name };
  if (hasGap(describeSource(source))) {
    return lacking(
      "The lock file holds no credentials or variables. Name the whole URL or command (with --all for the other pins), or pass its --config.",
    );
  }
  if ("command" in source) {
    const variables = Object.fromEntries(source.env.map((variable) => [variable, process.env[variable]]));
    const unset = source.env.filter((variable) => variables[variable] === undefined);
    if (unset.length > 0)
      return lacking(`Set ${unset.join(" and ")} in the environment, or pass its --config.`);
    const target = commandTarget(source.command, source.cwd);
    return { ...target, name, source, secrets: [...target.secrets, ...secretsInVariables(variables)] };
  }
  try {
    return { ...(await addressTarget(kind, source.address)), name };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return unreached({ status: "FAILED", reason: error.message, countsAs: "usage" });
  }
}
