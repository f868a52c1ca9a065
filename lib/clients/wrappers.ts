import type { Definition, LocalDefinition, Pairs, RemoteDefinition } from "./definition";
import { packageRunOf, programIndex, programName } from "./runners";
import { bracedVariables, envReference, reread, spell, splitAt, type Template } from "./template";

/** A program that only relays between a client and the real server. */
export type Wrapper = { program: "mcp-remote" } | { program: "agentprint guard"; lock: string | null };

interface Unwrapped {
  server: Definition;
  wrappers: Wrapper[];
}

/** Holds the guard's URL where that may have a secret in it, which a command line would show to every user. */
export const GUARD_URL_VARIABLE = "AGENTPRINT_SERVER_URL";

const MAX_WRAPPERS = 3;
/** Any other option of a runner, such as `--registry`, could make it run other code under the same name. */
const HARMLESS_OPTION = /^(-[ypq]|--(yes|quiet|silent|package|no-install|prefer-offline|offline)?)$/;
const GUARD_OPTION_WITH_VALUE = /^(-H|--(lock|log|header|env|policy|name|allow-host))$/;

/** Sees through `mcp-remote URL` and `agentprint guard`, run directly or by `npx` and its like. */
export function unwrap(definition: Definition, depth = 0): Unwrapped {
  const outer =
    "command" in definition &&
    depth < MAX_WRAPPERS &&
    (behindGuard(definition) ?? behindMcpRemote(definition));
  if (!outer) return { server: definition, wrappers: [] };
  const inner = unwrap(outer.server, depth + 1);
  return { server: inner.server, wrappers: [...outer.wrappers, ...inner.wrappers] };
}

/** The arguments of a command that runs the named program from one of its own packages. */
function argumentsFor(
  { command }: LocalDefinition,
  program: string,
  packages = [program],
): Template[] | null {
  const words = command.map(spell);
  const start = programIndex(words);
  const run = packageRunOf(words);
  if (run) {
    const named = [...run.packages, words[run.at] ?? ""].map((spec) => spec.replace(/@[\w.^~-]+$/, ""));
    const isGenuine =
      run.registry === "npm" &&
      named.every((name) => packages.includes(name)) &&
      run.options.every((option) => HARMLESS_OPTION.test(option));
    return isGenuine ? command.slice(run.at + 1) : null;
  }
  const at = programName(words[start]) === "node" ? start + 1 : start;
  // A relative path is the project's own file, whatever it is called.
  const isInstalled = /^([^\\/]*$|[\\/~]|[A-Za-z]:)/.test(words[at] ?? "");
  return isInstalled && programName(words[at]).replace(/\.js$/, "") === program
    ? command.slice(at + 1)
    : null;
}

function behindMcpRemote(definition: LocalDefinition): Unwrapped | null {
  const args = argumentsFor(definition, "mcp-remote");
  if (!args) return null;
  const isHeader = (index: number): boolean => spell(args[index - 1] ?? []) === "--header";
  const url = args.find((arg, index) => !isHeader(index) && spell(arg) !== "--header");
  if (!url || spell(url).startsWith("-")) return null;
  const headers = args
    .filter((_arg, index) => isHeader(index))
    .map((header) => withOwnVariables(header, definition));
  return { server: remote(url, headers), wrappers: [{ program: "mcp-remote" }] };
}

/** Both wrappers fill in `${NAME}` themselves, from the variables that the client gives them. */
function withOwnVariables(template: Template, { env }: LocalDefinition): Template {
  const own = new Map(env);
  return reread(template, bracedVariables).flatMap(
    (part) => (typeof part !== "string" && part.kind === "env" && own.get(part.name)) || part,
  );
}

function behindGuard(definition: LocalDefinition): Unwrapped | null {
  const [subcommand = [], ...args] =
    argumentsFor(definition, "agentprint", ["agentprint", "agentprint-core"]) ?? [];
  if (spell(subcommand) !== "guard") return null;
  const dashes = args.findIndex((arg) => spell(arg) === "--");
  const { options, operands } = splitOptions(dashes < 0 ? args : args.slice(0, dashes));
  const valuesOf = (...names: string[]): Template[] =>
    options.filter(([name]) => names.includes(name)).map(([, value]) => value);
  const [lock] = valuesOf("--lock");
  const wrappers: Wrapper[] = [{ program: "agentprint guard", lock: lock ? spell(lock) : null }];
  const command = dashes < 0 ? [] : args.slice(dashes + 1);
  const own = new Map(definition.env);
  const url = operands[0] ?? (command.length > 0 ? undefined : own.get(GUARD_URL_VARIABLE));
  if (url) {
    const headers = [...linesOf(own.get("AGENTPRINT_HEADERS") ?? []), ...valuesOf("-H", "--header")];
    const filled = (template: Template): Template => withOwnVariables(template, definition);
    return { server: remote(filled(url), headers.map(filled)), wrappers };
  }
  if (command.length === 0) return null;
  const added = valuesOf("--env").flatMap((given): Pairs => {
    const name = spell(given);
    const isSet = definition.env.some(([other]) => other === name);
    return isSet ? [] : [splitAt(given, /^([^=]+)=/) ?? [name, [envReference(name)]]];
  });
  return { server: { ...definition, command, env: [...definition.env, ...added] }, wrappers };
}

function splitOptions(args: Template[]): { options: Pairs; operands: Template[] } {
  const options: Pairs = [];
  const operands: Template[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? [];
    const word = spell(arg);
    if (GUARD_OPTION_WITH_VALUE.test(word)) options.push([word, args[++index] ?? []]);
    else if (word.startsWith("-")) options.push(splitAt(arg, /^(--[\w-]+)=/) ?? [word, []]);
    else operands.push(arg);
  }
  return { options, operands };
}

function remote(url: Template, headers: Template[]): RemoteDefinition {
  const pairs = headers.map((header) => splitAt(header, /^(?:https?:\/\/\S+ +)?([\w-]+): */));
  return { url, headers: pairs.filter((pair) => pair !== null) };
}

function linesOf(template: Template): Template[] {
  const lines: Template[] = [[]];
  for (const part of template) {
    const [first = "", ...later] = typeof part === "string" ? part.split(/\r?\n/) : [part];
    lines.at(-1)?.push(first);
    for (const line of later) lines.push([line]);
  }
  return lines;
}
