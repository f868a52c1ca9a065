import { existsSync } from "node:fs";
import path from "node:path";
import type { ConfiguredTarget } from "@/lib/check/targets/target";
import { jsonKey } from "@/lib/drift/equality";
import type { StdioCommand } from "@/lib/subjects/mcp/capture/stdio";
import { containerRunOf } from "./containers";
import { packageRunOf, programName } from "./runners";

/** Programs that take what they run from the folder that they start in. */
const READS_FOLDER =
  /^(npm|pnpm|yarn|bun|deno|uv|poetry|pipenv|python[\d.]*|py|make|just|cargo|go|dotnet|mvn|gradle|(ba|z)?sh|cmd)$/;

/** Groups the entries that reach one server in one way. Other credentials may be shown other tools. */
export function groupShared(targets: readonly ConfiguredTarget[]): ConfiguredTarget[][] {
  const groups = new Map<string, ConfiguredTarget[]>();
  for (const target of targets) {
    const key = identityOf(target);
    groups.set(key, [...(groups.get(key) ?? []), target]);
  }
  return [...groups.values()];
}

/** One target for a group, which has the clients and the findings of all its entries. */
export function merged([first, ...others]: ConfiguredTarget[]): ConfiguredTarget {
  if (!first) throw new RangeError("A group is never empty");
  const all = [first, ...others];
  return {
    ...first,
    secrets: all.flatMap(({ secrets }) => secrets),
    config: {
      ...first.config,
      otherNames: others.map(({ config }) => config.server),
      clients: [...new Set(all.flatMap(({ config }) => config.clients))],
      project: all.every(({ config }) => config.project === first.config.project)
        ? first.config.project
        : null,
      judge: (tools) => all.flatMap(({ config }) => config.judge(tools)),
    },
  };
}

function identityOf({ access, source, name }: ConfiguredTarget): string {
  if ("refusal" in access) return jsonKey([name, source && { ...source, cwd: null }, access.refusal.reason]);
  if (!("launch" in access)) return jsonKey({ ...access });
  const { command, args = [], env = {}, cwd = "" } = access.launch;
  const { CLAUDE_PROJECT_DIR: _setByClient, ...own } = env;
  return jsonKey([command, args, own, dependsOnFolder(access.launch) ? cwd : null]);
}

/** Clients start a command in different folders, which matters only to some commands. */
function dependsOnFolder({ command, args = [], env = {}, cwd = "" }: StdioCommand): boolean {
  const words = [command, ...args];
  const run = packageRunOf(words);
  const names = [...words, ...Object.values(env)].map((word) => word.replace(/^--[\w-]+=/, ""));
  const installed =
    run?.packages.map((spec) => path.join("node_modules", spec.replace(/(?<=.)@.*/, ""))) ?? [];
  if (
    [...names, ...installed].some(
      (name) => name && !path.isAbsolute(name) && existsSync(path.join(cwd, name)),
    )
  )
    return true;
  if (run || containerRunOf(words) || args.some((arg) => path.isAbsolute(arg))) return false;
  return READS_FOLDER.test(programName(command));
}
