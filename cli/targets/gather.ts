import path from "node:path";
import { refuse, type Target } from "@/lib/check/targets/target";
import { commandTarget, typedTarget } from "@/lib/check/targets/typed";
import { shownPath } from "@/lib/core/paths";
import { isProblem } from "@/lib/core/problem";
import { kindOf, type SubjectKind } from "@/lib/subjects";
import type { Options } from "../options";
import { givenVariables } from "./environment";

export const NOT_STARTED = "It is a local command, which was not started. Pass --allow-exec to run it.";

/** All that a command line names: its arguments, the command after `--`, and its configurations' servers. */
export async function gatherTargets(
  inputs: string[],
  options: Options,
  kind?: SubjectKind,
): Promise<Target[]> {
  const typed = await Promise.all(inputs.map((input) => typedTarget(kind ?? kindOf(input), input)));
  const local =
    options.command.length > 0
      ? [commandTarget(options.command, process.cwd(), givenVariables(options))]
      : [];
  const configured = options.config ? await serversOf(options.config, options) : [];
  return [...typed, ...local.map((target) => ({ ...target, typed: true })), ...configured];
}

/** A command that a file names runs only if the user allows it. */
export function guardExec(target: Target, { allowExec }: Options): Target {
  if (!("launch" in target.access) || target.typed || allowExec) return target;
  return refuse(target, { status: "SKIPPED", reason: NOT_STARTED, countsAs: "usage" });
}

/** Tells servers of one name apart, by adding a label to each whose name is already in use. */
export function withDistinctNames<T extends Target>(
  targets: readonly T[],
  labelOf: (target: T) => string = ({ config }) => shownPath(config?.file ?? ""),
  taken = new Set<string>(),
): T[] {
  return targets.map((target) => {
    let { name } = target;
    for (let count = 1; target.config && taken.has(name); count++)
      name = `${target.name} (${labelOf(target)}${count > 1 ? ` ${count}` : ""})`;
    taken.add(name);
    return { ...target, name };
  });
}

/** Among several files, one that cannot be read is reported beside the servers of the rest. */
async function serversOf(given: string[], options: Options): Promise<Target[]> {
  const [{ openConfig }, { configuredTargets, faultyFile }] = await Promise.all([
    import("@/lib/clients/discover"),
    import("@/lib/clients/servers"),
  ]);
  const files = [...new Map(given.map((file) => [path.resolve(file), file])).values()];
  const perFile = files.map((file) =>
    openConfig(file).then(
      (config): Promise<Target[]> => configuredTargets(config, options),
      (error: unknown) => {
        if (files.length > 1 && isProblem(error)) return [faultyFile(file, error.message)];
        throw error;
      },
    ),
  );
  return (await Promise.all(perFile)).flat();
}
