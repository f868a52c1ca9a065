import { hasGap } from "@/lib/check/targets/secrets";
import {
  type ConfiguredTarget,
  describeSource,
  isConfigured,
  isDisabled,
  type Refusal,
  refuse,
  type Target,
} from "@/lib/check/targets/target";
import { addressTarget, commandTarget, fileTarget, typedTarget } from "@/lib/check/targets/typed";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { keyOf, type Lock, type Pin } from "@/lib/lock/format";
import {
  asPinned,
  changeSince,
  entryChange,
  isSameServer,
  pairWithPins,
  sameSource,
} from "@/lib/lock/matching";
import type { LockOptions } from "../options";
import { givenVariables } from "./environment";
import { gatherTargets, withDistinctNames } from "./gather";

const NOT_PINNED: Refusal = {
  status: "NOT_PINNED",
  reason: "It is not in the lock file, and was not contacted. Review it, then pin it.",
  countsAs: "failed",
};

const NEW_AND_DISABLED: Refusal = {
  ...NOT_PINNED,
  reason:
    "It is disabled, but it is not in the lock file, and some clients start it anyway. Review it, then pin it.",
};

const DISABLED_NOT_COVERED: Refusal = {
  status: "DISABLED",
  reason:
    "It is disabled, and these pins do not record whether it is new. Some clients start it anyway: review it, then run pin --config.",
  countsAs: "fine",
};

const SWITCHED_OFF: Refusal = {
  status: "SKIPPED",
  reason: "It is pinned, yet disabled in the configuration. Enable it, or unpin it.",
  countsAs: "usage",
};

/** The spellings of a variable or a path that only a client fills in, besides `${…}`. */
const CLIENT_SHORTHAND = /\$\w|\{(env|file):|(^| )~[\\/]/;

/**
 * The targets that check a lock file's pins. What the user names, or a configuration lists, stands in for
 * the pin's own record, and so supplies the credentials that the record lacks.
 */
export async function selectTargets(lock: Lock, inputs: string[], options: LockOptions): Promise<Target[]> {
  const { pins } = lock;
  const named = (await Promise.all(inputs.map((input) => namedTargets(pins, input, options)))).flat();
  const gathered = await gatherTargets([], options);
  const matched = [
    ...gathered.filter((target) => !target.config).map((target) => matchTyped(target, pins, options)),
    ...matchConfigured(gathered.filter(isConfigured), lock, options),
  ];
  const isSubset = !options.all && (inputs.length > 0 || options.command.length > 0);
  const wanted = new Set(named.map(keyOf));
  const supplied = matched.filter((target) => !isSubset || !target.config || wanted.has(keyOf(target)));
  const covered = new Set(supplied.map(keyOf));
  const chosen = [...supplied, ...named.filter((target) => !covered.has(keyOf(target)))];
  const rest = isSubset ? [] : pins.filter((pin) => !covered.has(keyOf(pin)) && !wanted.has(keyOf(pin)));
  return [...chosen, ...(await Promise.all(rest.map((pin) => recordedTarget(pin, options))))];
}

/** A word of the command line is a pin's address, its file or its name. An address never stands for another. */
async function namedTargets(pins: Pin[], input: string, options: LockOptions): Promise<Target[]> {
  const found = await Promise.all(
    pins.map(async (pin) => {
      const typed = await typedTarget(pin.kind, input).catch(() => null);
      if (typed?.source && sameSource(typed.source, pin.source) && !hasGap(input))
        return [{ ...typed, name: pin.name }];
      const isNamed = pin.name === input && (hasGap(input) || !/^(https?|did):/.test(input));
      return isNamed ? [await recordedTarget(pin, options)] : [];
    }),
  );
  if (found.flat().length > 0) return found.flat();
  throw invalidRequest(
    `A target that you named is not pinned. The pins are: ${pins.map(({ name }) => name).join(", ")}`,
  );
}

/** The command after `--` gets the variables that its pin names, whether or not `--env` names them again. */
function matchTyped(target: Target, pins: Pin[], options: LockOptions): Target {
  const { source } = target;
  if (!source) return target;
  const pin =
    pins.find((candidate) => sameSource(source, candidate.source)) ??
    pins.find(
      (candidate) =>
        "env" in candidate.source && sameSource({ ...source, env: candidate.source.env }, candidate.source),
    );
  return pin
    ? { ...pinnedCommand(pin, options.command, process.cwd(), options), typed: true }
    : refuse(target, NOT_PINNED);
}

function matchConfigured(
  targets: ConfiguredTarget[],
  { pins, disabled }: Lock,
  options: LockOptions,
): Target[] {
  const wasDisabled = (target: ConfiguredTarget): boolean =>
    isDisabled(target) &&
    disabled.some(
      ({ server, entry }) => server === target.config.server && !entryChange(entry, target.config.entry),
    );
  const hasOwnPin = (target: ConfiguredTarget): boolean =>
    pins.some(({ config }) => config && isSameServer(config, target.config));
  const pairs = pairWithPins(
    targets.filter((target) => hasOwnPin(target) || !wasDisabled(target)),
    pins,
  );
  // Version 1 recorded no disabled server, so in a file that only it pinned, a new one looks like an old one.
  const version1Files = new Set([...pairs.keys()].map(({ config }) => config.file));
  for (const [{ config }, pin] of pairs) if (pin.config) version1Files.delete(config.file);
  for (const { file } of [...disabled, ...pins.flatMap(({ config }) => config ?? [])])
    version1Files.delete(file);
  const taken = new Set(pins.map(({ name }) => name));
  return targets.flatMap((target) => {
    const pin = pairs.get(target);
    if (pin) return { ...againstPin(asPinned(target, pin), pin, options), name: pin.name };
    const [distinct = target] = withDistinctNames([target], undefined, taken);
    if (wasDisabled(target)) return distinct;
    if (isDisabled(target))
      return refuse(
        distinct,
        version1Files.has(target.config.file) ? DISABLED_NOT_COVERED : NEW_AND_DISABLED,
      );
    return target.source ? refuse(distinct, NOT_PINNED) : distinct;
  });
}

function againstPin(target: ConfiguredTarget, pin: Pin, { showMoved }: LockOptions): Target {
  if (isDisabled(target)) return refuse(target, SWITCHED_OFF);
  const change = changeSince(pin, target);
  if (change && showMoved) return { ...target, moved: change };
  return change
    ? refuse(target, { status: "MOVED", reason: `${change} It was not contacted.`, countsAs: "failed" })
    : target;
}

/** A pin as the lock file alone can reach it. */
async function recordedTarget(pin: Pin, options: LockOptions): Promise<Target> {
  const { kind, name, source, config } = pin;
  if ("file" in source) return { ...fileTarget(kind, source.file), name };
  const spelled = describeSource(source);
  if (hasGap(spelled) || (config && CLIENT_SHORTHAND.test(spelled))) {
    return lacking(
      pin,
      "The lock file holds no credentials or variables. Name the whole URL or command (with --all for the other pins)",
    );
  }
  if ("command" in source) return pinnedCommand(pin, source.command, source.cwd, options);
  try {
    return { ...(await addressTarget(kind, source.address)), name };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return unreached(pin, { status: "FAILED", reason: error.message, countsAs: "usage" });
  }
}

function pinnedCommand(pin: Pin, words: string[], cwd: string, options: LockOptions): Target {
  const available: NodeJS.ProcessEnv = { ...process.env, ...givenVariables(options) };
  const names = "env" in pin.source ? pin.source.env : [];
  const unset = names.filter((name) => typeof available[name] !== "string");
  if (unset.length > 0) return lacking(pin, `Set ${unset.join(" and ")} in the environment`);
  const env = Object.fromEntries(names.map((name) => [name, available[name] ?? ""]));
  return { ...commandTarget(words, cwd, env), name: pin.name };
}

function lacking(pin: Pin, remedy: string): Target {
  const reason = `${remedy}, or pass ${pin.config ? `--config ${shownPath(pin.config.file)}` : "its --config"}.`;
  return unreached(pin, { status: "SKIPPED", reason, countsAs: "login" });
}

function unreached({ kind, name, source }: Pin, refusal: Refusal): Target {
  return { kind, name, source, access: { refusal }, secrets: [] };
}
