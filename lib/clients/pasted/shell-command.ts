import { quoteWord } from "@/lib/core/shell";
import { credentialsIn } from "../credentials";
import type { Definition } from "../definition";
import { envReference, type PathName, type Reference, spell, type Template } from "../template";

export interface ShellCommand {
  text: string;
  /** The variables to set before running it. */
  variables: string[];
}

const PLAIN_WORD = /^[\w@%+:,./-][\w@%+:,./=-]*$/;
const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
const PATHS: Partial<Record<PathName, string>> = {
  home: '"$HOME"',
  workspace: '"$PWD"',
  workspaceName: `"\${PWD##*/}"`,
  separator: "/",
};

/**
 * The POSIX shell command that checks a server. A credential in a variable, header or address is taken from the
 * environment, to keep it out of the shell's history. Null when only the configuration's own file will do.
 */
export function shellCommand(server: Definition): ShellCommand | null {
  const variables = new Set<string>();
  let isExact = !("envFile" in server && server.envFile);
  const word = (template: Template): string =>
    template
      .filter((part) => part !== "")
      .map((part) => {
        const spelled = typeof part === "string" ? literal(part) : expansion(part, variables);
        isExact &&= spelled !== null;
        return spelled;
      })
      .join("") || "''";

  const words = ["agentprint", "mcp"];
  if ("url" in server) {
    for (const [name, value] of server.headers) {
      const given = holdsCredential(name, value) ? [envReference(variableFor(name))] : value;
      words.push("-H", word([`${name}: `, ...given]));
    }
    // After "--" it would be run as a command, so nothing can keep such an address from being an option.
    if (spell(server.url).startsWith("-")) return null;
    words.push(word(holdsCredential("url", server.url) ? [envReference("SERVER_URL")] : server.url));
  } else {
    for (const [name, value] of server.env) {
      const isPassedOn = holdsCredential(name, value) || spell(value) === `\${${name}}`;
      if (isPassedOn) variables.add(name);
      words.push("--env", word(isPassedOn ? [name] : [`${name}=`, ...value]));
    }
    words.push("--", ...server.command.map(word));
  }
  const text =
    "cwd" in server && server.cwd ? `(cd -- ${word(server.cwd)} && ${words.join(" ")})` : words.join(" ");
  return isExact ? { text, variables: [...variables] } : null;
}

function holdsCredential(name: string, value: Template): boolean {
  return value.every((part) => typeof part === "string") && credentialsIn(name, spell(value)).length > 0;
}

function variableFor(name: string): string {
  return name.toUpperCase().replace(/\W/g, "_").replace(/^\d/, "_$&");
}

/** A terminal acts on a control character as it is pasted, inside quotes too. */
function literal(text: string): string | null {
  if (/\p{Cc}/u.test(text)) return null;
  return PLAIN_WORD.test(text) ? text : quoteWord(text);
}

function expansion(reference: Reference, variables: Set<string>): string | null {
  if (reference.kind === "path") return PATHS[reference.name] ?? null;
  if (reference.kind !== "env" && reference.kind !== "input") return null;
  const name = reference.kind === "env" ? reference.name : variableFor(reference.name);
  const { fallback } = reference;
  if (!VARIABLE_NAME.test(name) || (fallback && !PLAIN_WORD.test(fallback))) return null;
  if (fallback !== undefined) return `"\${${name}:-${fallback}}"`;
  if (name !== "HOME" && name !== "PWD") variables.add(name);
  return `"$${name}"`;
}
