import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import { literal, type Syntax, type Template } from "./template";

export type Pairs = [name: string, value: Template][];

export interface RemoteDefinition {
  url: Template;
  headers: Pairs;
}

export interface LocalDefinition {
  /** The program, then its arguments. */
  command: Template[];
  env: Pairs;
  /** What the client sets for every server, unasked. */
  clientEnv?: Pairs;
  envFile?: Template;
  cwd?: Template;
}

/** How a client reaches a server, in the same terms for every client. Variables are not yet filled in. */
export type Definition = RemoteDefinition | LocalDefinition;

const word = z.union([z.string(), z.number(), z.boolean()], "must be a string").transform(String);
const optionalText = z.string("must be a string").nullish();
const members = z.record(z.string(), word.nullable(), "must be an object").nullish();

const settingsSchema = z.object({
  type: optionalText,
  url: optionalText,
  serverUrl: optionalText,
  httpUrl: optionalText,
  headers: members,
  command: optionalText,
  args: z.array(word, "must be a list").nullish(),
  env: members,
  envFile: optionalText,
  cwd: optionalText,
});

/**
 * Reads the settings that most clients share. A client with other names maps them to these first.
 * `pathSyntax` is for the settings that may be paths.
 */
export function defineServer(
  given: Record<string, unknown>,
  syntax: Syntax = literal,
  pathSyntax: Syntax = syntax,
): Definition {
  const { data: settings, error } = settingsSchema.safeParse(given);
  if (!settings) {
    const faults = error.issues.slice(0, 3).map(({ path, message }) => `"${path.join(".")}" ${message}`);
    throw unusable(`Its settings are not valid: ${faults.join("; ")}.`);
  }
  const { type, command, args, envFile, cwd } = settings;
  const pairs = (values: typeof settings.env): Pairs =>
    Object.entries(values ?? {}).flatMap(
      ([name, value]): Pairs => (value === null ? [] : [[name, syntax(value)]]),
    );
  const [url, otherUrl] = new Set([settings.url, settings.serverUrl, settings.httpUrl].filter(Boolean));
  // Clients differ on which they would use, so checking either could vouch for the wrong one.
  if (otherUrl) throw unusable('It has different addresses in "url", "serverUrl" or "httpUrl". Keep one.');
  if (url && command && !type) throw unusable('It has both a "url" and a "command", and no "type".');
  if (url && type !== "stdio" && type !== "local")
    return { url: syntax(url), headers: pairs(settings.headers) };
  if (!command) throw unusable('It has no "url" or "command".');
  return {
    command: [command, ...(args ?? [])].map((text) => pathSyntax(text)),
    env: pairs(settings.env),
    envFile: envFile ? pathSyntax(envFile) : undefined,
    cwd: cwd ? pathSyntax(cwd) : undefined,
  };
}

export function unusable(reason: string): Problem {
  return new Problem("INVALID_REQUEST", reason);
}
