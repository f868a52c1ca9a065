import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { invalidRequest } from "@/lib/core/problem";
import type { PolicyFile } from "@/lib/policy/load";
import { FAIL_ON, FAIL_ON_CHANGE, type Policy } from "@/lib/policy/schema";
import { SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects";

export interface OutputOptions {
  json?: boolean;
  sarif?: boolean;
  markdown?: boolean;
  /** The file to write a report to, besides what is printed. */
  html?: string;
  verbose?: boolean;
}

/** What the commands that read targets take. Each offers only those that apply to it. */
export interface Options extends OutputOptions {
  failOn?: Policy["failOn"];
  failOnChange?: Policy["failOnChange"];
  /** False for `--no-policy`. */
  policy?: string | false;
  /** Set by `withPolicy`, with a sentence on what it does. */
  appliedPolicy?: PolicyFile & { summary: string };
  strict?: boolean;
  header?: string[];
  allowHost?: string[];
  config?: string[];
  env?: string[];
  inheritEnv?: boolean;
  allowExec?: boolean;
  trustOrigin?: string[];
  jwks?: string;
  /** The name to publish the reading under. */
  publish?: string;
  timeout?: number;
  /** The words after `--`. */
  command: string[];
}

export interface LockOptions extends Options {
  lock: string;
  kind?: SubjectKind;
  name?: string;
  all?: boolean;
  showMoved?: boolean;
}

export interface DelegationOptions extends OutputOptions {
  allowHost?: string[];
  timeout?: number;
  root?: string[];
  audience?: string;
  at?: string;
  didDocument?: string[];
  tool?: string;
  agent?: string;
  context?: string[];
  enforced?: string[];
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

/** Commander keeps only the last value of an option that is not a list. This refuses a second one. */
export function refuseRepeats(command: Command): void {
  const firstValues = new Map<string, unknown>();
  for (const option of command.options) {
    const name = option.attributeName();
    command.on(`option:${option.name()}`, (value: unknown) => {
      if (!firstValues.has(name)) firstValues.set(name, value);
      if (value !== firstValues.get(name) && !Array.isArray(command.getOptionValue(name)))
        throw invalidRequest(`${option.long?.replace("--no-", "--")} was given twice, and takes one value.`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

export const OUTPUT = [
  new Option("--json", "print the result as JSON").conflicts(["sarif", "markdown"]),
  new Option("--sarif", "print SARIF 2.1.0, for code scanning").conflicts("markdown"),
  new Option("--markdown", "print Markdown, for a job summary or a comment"),
  new Option("-v, --verbose", "show every check, tool and minor finding"),
];

export const THRESHOLD = [
  new Option("--fail-on <severity>", "exit with 1 on a finding this grave (default: high)").choices(FAIL_ON),
  new Option("--strict", "exit with 1 on a failed check too"),
];

export const CHANGE_THRESHOLD = new Option(
  "--fail-on-change <severity>",
  "exit with 1 on a change this grave (default: review)",
).choices(FAIL_ON_CHANGE);

export const POLICY = [
  new Option("--policy <file>", "the policy to apply (default: agentprint.policy.json, if it is there)"),
  new Option("--no-policy", "apply no policy"),
];

/** With its value forgotten, the option would take the next word, which may be an input file. */
export const HTML = new Option("--html <file>", "also write a self-contained report").argParser((file) => {
  if (/\.html?$/i.test(file) || (!/^(-|$)/.test(file) && !existsSync(file))) return file;
  throw invalidRequest("--html takes the name of the file to write, such as report.html.");
});

export const ALLOW_HOST = repeatable("--allow-host <host>", "another host that may be private or use HTTP");

const MAX_TIMEOUT_SECONDS = 86_400;

export const TIMEOUT = new Option(
  "--timeout <seconds>",
  "the time for one target (default: 30, or 120 for a local command)",
).argParser(parseSeconds);

function parseSeconds(given: string): number {
  const seconds = Number(given.replace(/s$/, ""));
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw invalidRequest(`--timeout takes a number of seconds, above 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
}

export const HEADER = repeatable(
  "-H, --header <header>",
  '"Name: value", or "https://origin Name: value" for one origin',
);

export const ENVIRONMENT = [
  repeatable("--env <name[=value]>", "give a local command this variable"),
  new Option("--inherit-env", "give a local command your whole environment"),
];

export const SERVER_ACCESS = [
  HEADER,
  new Option("--allow-exec", "start the local commands that a configuration or lock file names"),
  ...ENVIRONMENT,
  repeatable("--trust-origin <origin>", "let a project's configuration send variables to this origin"),
];

export const MCP_ACCESS = [
  repeatable("--config <file>", "take the servers of an MCP client's configuration"),
  ...SERVER_ACCESS,
];

export const LOCK = new Option("--lock <file>", "the lock file").default("agentprint.lock.json");

export const KIND = new Option(
  "--kind <kind>",
  "what the targets are, where their spelling does not show it",
).choices(SUBJECT_KINDS);

export const PINNING = [KIND, new Option("--name <name>", "the pin's name, in place of its address")];

export const GUARD = [
  new Option("--name <name>", "the pin to enforce (default: the one of this URL or command)"),
  new Option("--log <file>", "append a line of JSON for each thing that is withheld"),
  ...SERVER_ACCESS.filter(({ long }) => long === "--header" || long === "--env" || long === "--inherit-env"),
];

export const REVIEW = [
  new Option("--approve <ids...>", "let the guard pass these definitions too").conflicts(["clear", "json"]),
  new Option("--clear", "forget what was withheld, without approving it").conflicts("json"),
  new Option("--json", "print the result as JSON"),
];

export const WRAP = [
  new Option("--undo", "take the guard out again"),
  new Option("-y, --yes", "make the edit without asking"),
];

export const DELEGATION = [
  repeatable("--root <did>", "a trusted root; without one the answer is only advisory"),
  new Option("--tool <name>", "decide whether the chain allows this tool"),
  new Option("--agent <did>", "with --tool: who must be the leaf"),
  repeatable("--context <name=value>", "with --tool: ip, country, server, trustLevel or configHash"),
  repeatable("--enforced <constraint>", "with --tool: a constraint that you enforce yourself"),
  new Option("--audience <name>", "who is verifying; an IDProva aud must match"),
  new Option("--at <time>", "judge at this ISO time"),
  repeatable("--did-document <file>", "use this document instead of resolving its DID"),
];

export const LOGIN = [
  new Option("--no-browser", "only print the URL to open"),
  repeatable("--scope <scopes>", "ask for these scopes, in place of the fewest that the server names"),
  new Option("--client-id <id>", "a client that you registered; any secret goes in AGENTPRINT_CLIENT_SECRET"),
  new Option("--client-credentials", "sign in as that client, with no browser").conflicts([
    "port",
    "timeout",
  ]),
  new Option("--issuer <url>", "the issuer that the server must name; needed with a secret"),
  new Option("--port <port>", "the port of the loopback redirect (default: a free one)").argParser(
    (given) => {
      if (/^\d+$/.test(given.trim()) && Number(given) <= 65_535) return Number(given);
      throw invalidRequest("--port takes a number, at most 65535.");
    },
  ),
  new Option("--timeout <seconds>", "how long to wait for the browser (default: 300)").argParser(
    parseSeconds,
  ),
  ALLOW_HOST,
];

export const KEYGEN = [
  new Option("--out <file>", "where to write the private key").makeOptionMandatory(),
  new Option("--did <domain>", "make the key for this did:web, and write its DID document"),
  new Option("--did-document <file>", "where to write that document (default: did.json)"),
  new Option("--jwks <file>", "also write the public key as a key set"),
];

export const SIGNING_KEY = new Option("--key <file>", "the private key to sign with").makeOptionMandatory();

export const DELEGATE = [
  SIGNING_KEY,
  new Option("--to <did>", "who receives the capabilities").makeOptionMandatory(),
  new Option("--cap <names...>", "the capabilities to grant").makeOptionMandatory(),
  new Option("--expires <when>", "a duration such as 1h, or an ISO time").makeOptionMandatory(),
  new Option("--parent <chain>", "the chain that was delegated to your key: a file, or its tokens"),
  new Option("--format <format>", "default: the parent's, or else receipt").choices(["receipt", "idprova"]),
  repeatable("--constraint <name=value>", "an IDProva constraint, with its value as JSON"),
  new Option("--audience <name>", "the one verifier that may accept an IDProva token"),
];
