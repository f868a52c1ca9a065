import path from "node:path";
import { checkedHeaders } from "@/lib/check/request-headers";
import { maskCommand, secretsInAddress, secretsInVariables } from "@/lib/check/targets/secrets";
import type { Source, Target } from "@/lib/check/targets/target";
import { isFile } from "@/lib/check/targets/typed";
import { invalidRequest } from "@/lib/core/problem";
import { hideSecrets, secretsInHeaders } from "@/lib/core/secrets";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { hiddenCommand } from "./credentials";
import type { Definition, LocalDefinition, RemoteDefinition } from "./definition";
import { spell, type Template } from "./template";
import { readEnvFile, type Variables } from "./variables";

export interface Surroundings {
  variables: Variables;
  /** Where a command starts, and what a relative path is relative to. */
  folder: string;
  /** Whether a value from the environment may be sent to this origin. */
  trusts(origin: string): boolean;
}

type Reach = Pick<Target, "access" | "secrets">;

/** Where a server is, as its entry spells it, with credentials hidden. */
export function sourceOf(definition: Definition, folder: string): Source {
  if ("url" in definition)
    return { address: hideSecrets(spell(definition.url), secretsInAddress(withoutValues(definition.url))) };
  const { command, env, cwd = [] } = definition;
  const names = [...new Set(env.map(([name]) => name))].sort();
  const written = spell(cwd).replace(/^\$\{(workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR)\}/, ".");
  return { command: hiddenCommand(command.map(spell)), cwd: path.resolve(folder, written), env: names };
}

/** Fills in a server's variables. It throws a `Problem` for whatever keeps the server from being reached. */
export function reach(definition: Definition, surroundings: Surroundings): Promise<Reach> {
  return "url" in definition ? reachRemote(definition, surroundings) : reachLocal(definition, surroundings);
}

async function reachRemote(
  definition: RemoteDefinition,
  { variables, trusts }: Surroundings,
): Promise<Reach> {
  const url = await variables.fill(definition.url);
  const given = await variables.fillPairs(definition.headers);
  variables.requireAllSet();
  const { address, secrets } = parseUrlTarget(url);
  const { origin } = new URL(address);
  const used = Object.keys(variables.used);
  if (used.length > 0 && !trusts(origin)) {
    // An origin that a variable helps to spell may be a secret, or contain one.
    const isWrittenOut = URL.parse(withoutValues(definition.url))?.origin === origin;
    throw invalidRequest(
      `It would be sent ${used.slice(0, 5).join(" and ")}, and its file is not one of your own settings. If you trust the server, add --trust-origin ${isWrittenOut ? origin : "with its origin"}`,
    );
  }
  const headers = checkedHeaders(given);
  return { access: { address, headers }, secrets: [...secrets, ...secretsInHeaders(headers)] };
}

async function reachLocal(definition: LocalDefinition, { variables, folder }: Surroundings): Promise<Reach> {
  const [command = "", ...args] = await Promise.all(definition.command.map((word) => variables.fill(word)));
  const own = await variables.fillPairs([...(definition.clientEnv ?? []), ...definition.env]);
  const [givenCwd = "", envFile] = await Promise.all(
    [definition.cwd, definition.envFile].map((template) => variables.fill(template ?? [])),
  );
  variables.requireAllSet();
  if ([command, givenCwd].some((word) => /^~([\\/]|$)/.test(word)))
    throw invalidRequest("Its client does not take ~ for the home folder. Write the whole path.");
  const cwd = path.resolve(folder, givenCwd);
  if (holdsArguments(command, cwd))
    throw invalidRequest(
      'Its "command" has arguments in it. Only the program goes there; arguments belong in "args".',
    );
  const env = {
    ...(envFile && (await readEnvFile(path.resolve(folder, envFile)))),
    ...Object.fromEntries(own),
  };
  const secrets = [...maskCommand([command, ...args]).secrets, ...secretsInVariables(env)];
  return { access: { launch: { command, args, env, cwd } }, secrets };
}

/** A path may have spaces in it too, but then its first word is no program. */
function holdsArguments(command: string, cwd: string): boolean {
  const [first = "", ...rest] = command.trim().split(/\s+/);
  if (rest.length === 0 || isFile(path.resolve(cwd, command))) return false;
  return !/[\\/]/.test(first) || isFile(path.resolve(cwd, first));
}

/** The text with only its defaults filled in. */
function withoutValues(template: Template): string {
  return template
    .map((part) => (typeof part === "string" ? part : ("fallback" in part && part.fallback) || ""))
    .join("");
}
