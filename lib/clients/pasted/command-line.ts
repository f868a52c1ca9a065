import { parse } from "shell-quote";
import { type Definition, type Pairs, unusable } from "../definition";
import { packageRunOf, programName } from "../runners";
import { spell, splitAt, syntax, type Template, tilde } from "../template";

/** A server that a command starts or adds, or the JSON that `claude mcp add-json` was given. */
type CommandLine = { name: string } & ({ definition: Definition } | { json: string });

const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"/gs;
const OPTION_WITH_VALUE =
  /^(-[steH]|--(scope|transport|env|header|url|client-id|callback-port|timeout|description))$/;
const VARIABLE = /^(\w+)=/;
const HEADER = /^([\w-]+):(?!\/\/) */;

/** While the line is split, NULs mark where the shell would fill in a variable. */
const markedVariables = syntax(/\0([^\0]*)\0/g, ([, body = ""]) => {
  const [name = "", fallback] = body.split(/:-(.*)/s);
  return { kind: "env", name, fallback, written: `\${${body}}` };
});

/** Reads `npx …`, `docker run …` and their like, or a client's `mcp add …`. Nothing is run. */
export function readCommandLine(line: string): CommandLine {
  const words = wordsOf(line);
  const env: Pairs = [];
  for (const word of words) {
    const pair = splitAt(word, VARIABLE);
    if (!pair) break;
    env.push(pair);
  }
  const command = words.slice(env.length);
  const spelled = command.map(spell);
  const [program, group, verb] = spelled;
  if (!/^(claude|codex|gemini)$/.test(program ?? "") || group !== "mcp")
    return { name: packageRunOf(spelled)?.packages[0] ?? programName(program), definition: { command, env } };
  if (verb !== "add" && verb !== "add-json") throw unusable(`Only "${program} mcp add" names a server.`);
  return readAddition(command.slice(3), verb === "add-json");
}

function wordsOf(typed: string): Template[] {
  const line = typed
    .replace(/^\$ +/, "")
    .replace(/\s\\\r?\s/g, " ")
    .replace(/\$\(pwd\)|`pwd`/g, `\${PWD}`);
  const unquoted = line.replace(QUOTED, "");
  const expanded = line.replace(QUOTED, (quoted) => (quoted.startsWith("'") ? "" : quoted));
  if (/["']/.test(unquoted.replace(/\\./g, "")))
    throw unusable("The command has a quote that is not closed.");
  if (/<[\w -]+>/.test(unquoted)) throw unusable("The command still has a <placeholder>. Fill it in.");
  const notSimple = unusable("Paste one command, without pipes, redirections or other commands inside it.");
  if (/\n/.test(unquoted) || /\$\(|`|\0/.test(expanded)) throw notSimple;
  // In a Windows path a backslash escapes nothing.
  const options = /\b[A-Za-z]:\\/.test(unquoted) ? { escape: "%" } : {};
  return parse(line, (name) => (name === "" ? "$" : `\0${name}\0`), options).flatMap((entry) => {
    if (typeof entry === "string") {
      const [first = "", ...rest] = markedVariables(entry);
      return [[...(typeof first === "string" ? tilde(first) : [first]), ...rest]];
    }
    if ("pattern" in entry) return [markedVariables(entry.pattern)];
    if ("comment" in entry) return [];
    throw notSimple;
  });
}

/** The words after `mcp add`: options anywhere before `--`, a name, and then an address or a command. */
function readAddition(words: Template[], isJson: boolean): CommandLine {
  const operands: Template[] = [];
  const env: Pairs = [];
  const headers: Pairs = [];
  let url: Template | undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? [];
    if (spell(word) === "--") {
      operands.push(...words.slice(index + 1));
      break;
    }
    const [option, attached] = splitAt(word, /^(--[\w-]+)=/) ?? [spell(word)];
    if (!OPTION_WITH_VALUE.test(option)) {
      // After the command, an option that the client does not know is the command's own.
      if (!option.startsWith("-") || operands.length > 1) operands.push(word);
      continue;
    }
    const value = attached ?? words[++index] ?? [];
    if (option === "--url") url = value;
    const isEnv = option === "-e" || option === "--env";
    if (!isEnv && option !== "-H" && option !== "--header") continue;
    const [pairs, pattern] = isEnv ? [env, VARIABLE] : [headers, HEADER];
    const pair = splitAt(value, pattern);
    if (!pair) throw unusable(`${option} takes ${isEnv ? "NAME=value" : '"Name: value"'}.`);
    pairs.push(pair);
    // Both options take several values in a row.
    for (let more = splitAt(words[index + 1] ?? [], pattern); more; ) {
      pairs.push(more);
      more = splitAt(words[++index + 1] ?? [], pattern);
    }
  }
  const [named = [], ...command] = operands;
  const name = spell(named);
  const target = url ?? command[0];
  if (!target) throw unusable("After the server's name, the command needs an address or a command.");
  if (isJson) return { name, json: spell(target) };
  const isRemote = url !== undefined || /^https?:\/\//i.test(spell(target));
  return { name, definition: isRemote ? { url: target, headers } : { command, env } };
}
