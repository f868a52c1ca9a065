import { refuse, type Target } from "@/lib/check/targets/target";
import { commandTarget, typedTarget } from "@/lib/check/targets/typed";
import type { SubjectKind } from "@/lib/subjects";
import { kindOf } from "@/lib/subjects";
import type { Options } from "../options";

/** All that a command line names: its arguments, the command after `--`, and a configuration's servers. */
export async function gatherTargets(
  inputs: string[],
  options: Options,
  kind?: SubjectKind,
): Promise<Target[]> {
  const typed = await Promise.all(inputs.map((input) => typedTarget(kind ?? kindOf(input), input)));
  const local = options.command.length > 0 ? [commandTarget(options.command, process.cwd())] : [];
  const configured = options.config
    ? await (await import("@/lib/clients/servers")).configuredTargets(options.config, options)
    : [];
  return [...typed, ...local.map((target) => ({ ...target, typed: true })), ...configured];
}

/** A command that a file names runs only with the user's leave. */
export function guardExec(target: Target, { allowExec }: Options): Target {
  if (!("launch" in target.access) || target.typed || allowExec) return target;
  const reason = "It is a local command, which was not started. Pass --allow-exec to run it.";
  return refuse(target, { status: "SKIPPED", reason, countsAs: "usage" });
}
