import { statSync } from "node:fs";
import path from "node:path";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { STANDARD_INPUT } from "@/lib/core/read-text";
import { hideSecrets } from "@/lib/core/secrets";
import type { SubjectKind } from "@/lib/subjects";
import { loadSubject } from "@/lib/subjects";
import { unwrapTyped } from "@/lib/subjects/url-target";
import { maskCommand, secretsInAddress, secretsInVariables } from "./secrets";
import { describeSource, type Target } from "./target";

/** Endings that are top-level domains too. */
const FILE_ENDING = /\.(md|py|sh|rs|zip)$/i;

/** A word of the command line: an address, a file, or `-`. */
export async function typedTarget(kind: SubjectKind, input: string): Promise<Target> {
  if (input === STANDARD_INPUT || isFile(input)) return { ...fileTarget(kind, input), typed: true };
  if (await isAddress(unwrapTyped(input), kind))
    return { ...(await addressTarget(kind, input)), typed: true };
  const shown = hideSecrets(input, secretsInAddress(input));
  const orCommand = kind === "mcp" ? " A local server's command goes after --." : "";
  throw invalidRequest(`There is no file ${shown}. If it is a host, start it with https://.${orCommand}`);
}

export async function addressTarget(kind: SubjectKind, input: string): Promise<Target> {
  const { address, secrets } = (await loadSubject(kind)).parseTarget(input);
  const name = hideSecrets(address, secrets);
  return { kind, name, source: { address: name }, access: { address, headers: {} }, secrets };
}

export function fileTarget(kind: SubjectKind, given: string): Target {
  const file = given === STANDARD_INPUT ? given : path.resolve(given);
  const name = given === STANDARD_INPUT ? "standard input" : shownPath(file);
  return { kind, name, source: { file }, access: { file }, secrets: [] };
}

/** A local server. It gets `env` and the SDK's few default variables, and no others. */
export function commandTarget(words: readonly string[], cwd: string, env: Record<string, string>): Target {
  const [command = "", ...args] = words;
  const { masked, secrets } = maskCommand(words);
  const source = { command: masked, cwd, env: Object.keys(env).sort() };
  return {
    kind: "mcp",
    name: describeSource(source),
    source,
    access: { launch: { command, args, cwd, env } },
    secrets: [...secrets, ...secretsInVariables(env)],
  };
}

export function isFile(input: string): boolean {
  try {
    return !statSync(input).isDirectory();
  } catch {
    return false;
  }
}

/** Without a scheme it must be plainly a host, so that a mistyped file name is never looked up. */
async function isAddress(text: string, kind: SubjectKind): Promise<boolean> {
  if (/^([a-z][a-z\d+.-]+:\/\/|did(:|%3a))/i.test(text)) return true;
  const [host = ""] = text.split(/[/?#]/, 1);
  if (/^localhost$|:\d+$/.test(host) || (kind === "did" && /^\w{2,}:/.test(host))) return true;
  if (/^\.|[\\\s]/.test(host) || FILE_ENDING.test(text)) return false;
  const { isIcann, isIp, domain } = (await import("tldts")).parse(host);
  return Boolean(isIp || (isIcann && domain));
}
