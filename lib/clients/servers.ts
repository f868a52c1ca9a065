import { secretsInVariables, worthHunting } from "@/lib/check/targets/secrets";
import { type ConfiguredTarget, refuse, type Target } from "@/lib/check/targets/target";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import { reach, sourceOf } from "./access";
import { objectAt } from "./client";
import { credentialsInSettings } from "./credentials";
import type { Definition } from "./definition";
import type { ConfigFile } from "./discover";
import type { ConfigEntry } from "./entries";
import { unknownClient } from "./known";
import { pinnedEntry } from "./pinned-entry";
import { judgeEntry } from "./rules";
import { Variables } from "./variables";

export interface ConfigOptions {
  /** The origins that any configuration may send a value from the environment to. */
  trustOrigin?: string[];
}

type Server = Pick<Target, "source" | "access" | "secrets">;

/** A configuration's servers. One that is at fault becomes a target that says why. */
export function configuredTargets(config: ConfigFile, options: ConfigOptions): Promise<ConfiguredTarget[]> {
  const origins = (options.trustOrigin ?? []).map(originOf);
  const trusts = (origin: string): boolean => config.isOwn || origins.includes(origin);
  const names = new Set<string>();
  const targets = config.entries.map((entry) => {
    const project = entry.project ?? config.plugin?.project;
    const plain = `${config.plugin?.prefix ?? ""}${entry.name}${project ? ` (${project})` : ""}`;
    // One file can have a name in two of its lists.
    const name = names.has(plain)
      ? `${plain} (${entry.path.slice(0, -1).join(".")} ${names.size + 1})`
      : plain;
    names.add(name);
    return targetOf(name, config.plugin?.isOff ? { ...entry, disabled: true } : entry, config, trusts);
  });
  return Promise.all(targets);
}

/** Stands for a file that could not be read, so that it is reported beside the servers of the others. */
export function faultyFile(file: string, reason: string): Target {
  const refusal = { status: "FAILED", reason, countsAs: "usage" } as const;
  return { kind: "mcp", name: shownPath(file), source: null, access: { refusal }, secrets: [] };
}

async function targetOf(
  name: string,
  entry: ConfigEntry,
  config: ConfigFile,
  trusts: (origin: string) => boolean,
): Promise<ConfiguredTarget> {
  const { client, file, root, settings, machine, plugin } = config;
  const server = await serverOf(entry.server, entry, config, trusts);
  const listed = { name: `${plugin?.prefix ?? ""}${entry.name}`, settings: objectAt(entry.settings) };
  const approvals = client.approvals?.(listed, [root, ...settings]) ?? { allow: [] };
  const address = "address" in server.access ? server.access.address : undefined;
  const written = credentialsInSettings(entry.settings).map(({ credential }) => credential);
  const secrets = [...server.secrets, ...worthHunting(written)];
  const target: ConfiguredTarget = {
    kind: "mcp",
    name,
    ...server,
    secrets,
    config: {
      file,
      server: name,
      entry: pinnedEntry(entry.settings, client),
      project: entry.project ?? plugin?.project ?? null,
      clients: client === unknownClient ? [] : [client.name],
      wrapper:
        entry.wrappers.length > 0 ? await serverOf(entry.definition, entry, config, trusts) : undefined,
      judge: (tools) =>
        judgeEntry({ entry, client, approvals, home: machine.home, address, tools }).map((finding) => ({
          ...finding,
          excerpt: hideSecrets(finding.excerpt, secrets),
          file: shownPath(file),
        })),
    },
  };
  if (!entry.disabled) return target;
  const reason = "It is disabled in the configuration, and was not checked.";
  return refuse(target, { status: "DISABLED", reason, countsAs: "fine" });
}

async function serverOf(
  definition: Definition | null,
  { project, fault }: ConfigEntry,
  config: ConfigFile,
  trusts: (origin: string) => boolean,
): Promise<Server> {
  const skipped = (reason: string): Omit<Server, "source"> => ({
    access: { refusal: { status: "SKIPPED", reason, countsAs: "usage" } },
    secrets: [],
  });
  if (!definition) return { source: null, ...skipped(fault ?? "") };
  const folder = project ?? config.startFolder;
  const variables = new Variables(config, project ?? config.workspace);
  const source = sourceOf(definition, folder);
  try {
    const { access, secrets } = await reach(definition, { variables, folder, trusts });
    return { source, access, secrets: [...secrets, ...secretsInVariables(variables.used)] };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { source, ...skipped(hideSecrets(error.message, worthHunting(Object.values(variables.used)))) };
  }
}

function originOf(given: string): string {
  const origin = URL.parse(given.trim())?.origin;
  if (origin?.startsWith("http")) return origin;
  throw invalidRequest("--trust-origin takes an origin with its scheme, such as https://example.com.");
}
