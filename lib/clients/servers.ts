import path from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { checkedHeaders } from "@/lib/check/request-headers";
import { LIMITS, MIB } from "@/lib/core/limits";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { hideSecrets, secretsInHeaders } from "@/lib/core/secrets";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { maskCommand, secretsInAddress, secretsInVariables, worthHunting } from "../check/targets/secrets";
import { refuse, type Source, type Target } from "../check/targets/target";
import { shownPath } from "../core/paths";
import { readText } from "../core/read-text";
import { type ConfigEntry, parseConfig } from "./parse";
import { Variables } from "./variables";

interface Options {
  trustOrigin?: string[];
}

/** Claude Code keeps its history in the same file. */
const MAX_CONFIG_BYTES = 64 * MIB;
const CLIENT_FOLDERS = [".vscode", ".cursor", ".claude", ".devcontainer"];

const word = z.union([z.string(), z.number(), z.boolean()], "must be a string").transform(String);
const words = z
  .record(z.string(), word.nullable())
  .nullish()
  .transform((given) =>
    Object.entries(given ?? {}).filter((pair): pair is [string, string] => pair[1] !== null),
  );

const settingsSchema = z.object({
  type: z.string().nullish(),
  url: z.string().nullish(),
  serverUrl: z.string().nullish(),
  headers: words,
  command: z.string().nullish(),
  args: z.array(word).nullish(),
  env: words,
  envFile: z.string().nullish(),
  cwd: z.string().nullish(),
});
type Settings = z.infer<typeof settingsSchema>;

interface Server {
  source: Source;
  /** Fills in its variables. It throws a `Problem` for what keeps the server from being reached. */
  open(): Promise<Pick<Target, "access" | "secrets">>;
}

/** A configuration's servers. One that is at fault becomes a target that says why. */
export async function configuredTargets(file: string, options: Options): Promise<Target[]> {
  const entries = parseConfig(await readText(file, MAX_CONFIG_BYTES), shownPath(file));
  const folder = path.dirname(path.resolve(file));
  const workspace = CLIENT_FOLDERS.includes(path.basename(folder)) ? path.dirname(folder) : folder;
  return Promise.all(entries.map((entry) => targetOf(entry, file, entry.project ?? workspace, options)));
}

async function targetOf(
  entry: ConfigEntry,
  file: string,
  workspace: string,
  options: Options,
): Promise<Target> {
  const { project } = entry;
  const name = project === null ? entry.name : `${entry.name} (${project})`;
  const reason = "It is disabled in the configuration, and was not checked.";
  const refusal = { status: "DISABLED", reason, countsAs: "fine" } as const;
  const target: Target = {
    kind: "mcp",
    name,
    source: null,
    access: { refusal },
    secrets: [],
    config: { file, project },
  };
  if (entry.disabled) return target;
  const variables = new Variables(workspace, process.env);
  try {
    const server = serverOf(entry, workspace, variables, options);
    target.source = server.source;
    const { access, secrets } = await server.open();
    return { ...target, access, secrets: [...secrets, ...secretsInVariables(variables.used)] };
  } catch (error) {
    if (!isProblem(error)) throw error;
    const reason = hideSecrets(error.message, worthHunting(Object.values(variables.used)));
    return refuse(target, { status: "SKIPPED", reason, countsAs: "usage" });
  }
}

function serverOf(entry: ConfigEntry, workspace: string, variables: Variables, options: Options): Server {
  const { data: settings, error } = settingsSchema.safeParse(entry.settings);
  if (!settings)
    throw invalidRequest(`Its settings are not valid. ${z.prettifyError(error).replace(/^✖ |→ /gm, "")}`);
  const url = settings.url || settings.serverUrl;
  // Clients differ on which of the two they would use, so checking either could vouch for the wrong one.
  if (url && settings.command && !settings.type)
    throw invalidRequest('It has both a "url" and a "command", and no "type".');
  if (url && settings.type !== "stdio") return remoteServer(url, settings, variables, options);
  if (settings.command)
    return localServer([settings.command, ...(settings.args ?? [])], settings, variables, workspace);
  throw invalidRequest('It has no "url" or "command".');
}

function remoteServer(url: string, settings: Settings, variables: Variables, options: Options): Server {
  const written = hideSecrets(url, secretsInAddress(new Variables("", {}).expand(url)));
  return {
    source: { address: written },
    async open() {
      const expanded = variables.expand(url);
      const given = settings.headers.map(([name, value]): [string, string] => [
        name,
        variables.expand(value),
      ]);
      requireAllSet(variables);
      const { address, secrets } = parseUrlTarget(expanded);
      if (Object.keys(variables.used).length > 0) requireTrust(address, options);
      const headers = checkedHeaders(given);
      return { access: { address, headers }, secrets: [...secrets, ...secretsInHeaders(headers)] };
    },
  };
}

function localServer(written: string[], settings: Settings, variables: Variables, workspace: string): Server {
  const cwd = path.resolve(workspace, variables.expand(settings.cwd ?? ""));
  return {
    source: { command: maskCommand(written).masked, cwd, env: settings.env.map(([name]) => name).sort() },
    async open() {
      const [command = "", ...args] = written.map(variables.expand);
      const own = settings.env.map(([name, value]) => [name, variables.expand(value)]);
      const envFile = settings.envFile && path.resolve(workspace, variables.expand(settings.envFile));
      requireAllSet(variables);
      const filed = envFile ? parseEnv(await readText(envFile, LIMITS.documentBytes)) : {};
      const env = { ...filed, ...Object.fromEntries(own) };
      const secrets = [...maskCommand([command, ...args]).secrets, ...secretsInVariables(env)];
      return { access: { launch: { command, args, env, cwd } }, secrets };
    },
  };
}

function requireAllSet({ missing }: Variables): void {
  if (missing.size > 0)
    throw invalidRequest(`Set ${[...missing].join(" and ")} in the environment to check it.`);
}

/** A pull request can make the file ask for any variable. */
function requireTrust(address: string, { trustOrigin = [] }: Options): void {
  const { origin } = new URL(address);
  if (trustOrigin.length > 0 && !trustOrigin.some((trusted) => URL.parse(trusted)?.origin === origin))
    throw invalidRequest(
      "It would be sent a value from the environment, and --trust-origin does not name its origin.",
    );
}
