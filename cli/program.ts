import { Argument, Command, CommanderError, Option } from "commander";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { VERSION } from "@/lib/core/version";
import { SUBJECT_KINDS, type SubjectKind } from "@/lib/subjects";
import { EXIT, exitOfProblem } from "./exit";
import {
  ALLOW_HOST,
  CHANGE_THRESHOLD,
  DELEGATE,
  DELEGATION,
  ENVIRONMENT,
  GUARD,
  HEADER,
  HTML,
  KEYGEN,
  KIND,
  LOCK,
  LOGIN,
  MCP_ACCESS,
  type Options,
  OUTPUT,
  PINNING,
  POLICY,
  REVIEW,
  refuseRepeats,
  SERVER_ACCESS,
  SIGNING_KEY,
  THRESHOLD,
  TIMEOUT,
  WRAP,
} from "./options";
import { printProblem, write } from "./output/write";
import { withPolicy } from "./policy";

const AFTER_HELP = `
Examples:
  agentprint mcp https://example.com/mcp
  agentprint mcp -- node server.js
  agentprint mcp --config .mcp.json
  agentprint scan --html report.html
  agentprint diff tools.json -- node server.js
  agentprint pin https://example.com/mcp && agentprint verify

Exit status: 0 fine, 1 drift, a denial or a finding, 2 usage, 3 login needed, 4 unreachable.`;

const TAKE_A_COMMAND = ["mcp", "pin", "verify", "accept", "guard", "diff"];
const OPERATOR_COMMANDS = ["serve", "forget"];

export type LoadOperator = () => Promise<typeof import("./operator")>;

/** Resolves to the exit status, once all output has been written. */
export async function run(argv: string[], loadOperator?: LoadOperator): Promise<number> {
  const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const [own, command] = [argv.slice(0, end), argv.slice(end + 1)];
  let status: number = EXIT.fine;
  try {
    if (command.length > 0 && !TAKE_A_COMMAND.includes(own[0] ?? ""))
      throw invalidRequest(`A command after -- is for ${TAKE_A_COMMAND.join(", ")}.`);
    if (!loadOperator && OPERATOR_COMMANDS.includes(own[0] ?? ""))
      throw invalidRequest(`agentprint-core has no ${own[0]} command. Install the full agentprint package.`);
    const program = createProgram(command, loadOperator, async (work) => {
      status = await work;
    });
    refuseRepeats(program);
    await program.parseAsync(own, { from: "user" });
  } catch (error) {
    status = await report(error, own.includes("--json"));
  }
  await Promise.all([write(process.stdout, ""), write(process.stderr, "")]);
  return status;
}

async function report(error: unknown, asJson: boolean): Promise<number> {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0 || error.code === "commander.help") return error.exitCode && EXIT.usage;
    // What follows a mistyped option's name may be a credential.
    const detail = error.message.replace(/^error: /, "").replace(/(unknown option '-[^=]*)=.*'/, "$1'");
    return report(invalidRequest(`${detail.replace(/\.?(\n|$)/, ". ").trim()} See --help.`), asJson);
  }
  await printProblem(error, asJson);
  return isProblem(error) ? exitOfProblem(error.details()) : EXIT.failed;
}

/** Each action imports its own code, so that a command loads only what it needs. */
function createProgram(
  command: string[],
  loadOperator: LoadOperator | undefined,
  finish: (work: Promise<number>) => Promise<void>,
): Command {
  const program = new Command("agentprint")
    .description("Inspect MCP servers, A2A agent cards, DIDs and delegation chains, and catch their changes.")
    .version(VERSION)
    .addHelpText("after", AFTER_HELP)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const define = (syntax: string, description: string, options: Option[] = []): Command =>
    options.reduce(
      (made, option) => made.addOption(option),
      program.command(syntax).description(description),
    );
  const reading = [...THRESHOLD, ALLOW_HOST, TIMEOUT, ...OUTPUT, HTML];
  const inspect = (kind: SubjectKind) => async (target: string | undefined, options: Options) =>
    finish(
      (await import("./commands/inspect")).inspect(kind, target, {
        ...(kind === "mcp" ? await withPolicy(options) : options),
        command,
      }),
    );

  define("mcp [target]", "inspect an MCP server: a URL, a tool list's file, or -- command", [
    ...MCP_ACCESS,
    new Option(
      "--publish <name>",
      "store the reading in the workspace AGENTPRINT_KEY, at AGENTPRINT_URL",
    ).conflicts("config"),
    ...POLICY,
    ...reading,
  ]).action(inspect("mcp"));
  define("scan", "check the MCP servers of every client configured in your home and current folders", [
    LOCK,
    ...SERVER_ACCESS,
    ...POLICY,
    CHANGE_THRESHOLD,
    ...reading,
  ]).action(async (options) =>
    finish((await import("./commands/scan")).scan(await withPolicy({ ...options, command }))),
  );
  define("a2a <target>", "inspect an A2A agent card: a URL or a file", [
    new Option("--jwks <file>", "for a card's file: verify with these keys, and fetch none"),
    HEADER,
    ...reading,
  ]).action(inspect("a2a"));
  define("did <target>", "inspect a DID, a domain or a DID document's file", reading).action(inspect("did"));
  define("delegation <chain...>", "verify a delegation chain: a file, or its tokens, root first", [
    ...DELEGATION,
    ALLOW_HOST,
    TIMEOUT,
    ...OUTPUT,
  ]).action(async (chain, options) =>
    finish((await import("./commands/delegation")).delegation(chain, options)),
  );

  define("pin [targets...]", "write reviewed definitions to the lock file", [
    LOCK,
    ...PINNING,
    ...POLICY,
    ...MCP_ACCESS,
    ...reading,
  ]).action(async (targets, options) =>
    finish((await import("./commands/pin")).pin(targets, await withPolicy({ ...options, command }))),
  );
  define("verify [targets...]", "check every pin, or the named ones, against the lock file", [
    LOCK,
    new Option("--all", "check the pins that are not named too"),
    new Option("--show-moved", "contact a server whose entry was edited, and show what changed"),
    CHANGE_THRESHOLD,
    ...POLICY,
    ...MCP_ACCESS,
    ...reading,
  ]).action(async (targets, options) =>
    finish((await import("./commands/verify")).verify(targets, await withPolicy({ ...options, command }))),
  );
  define(
    "accept <ids...>",
    "accept findings, by their ids, until their definitions change; targets may follow",
    [
      new Option("--reason <text>", "why they are acceptable").makeOptionMandatory(),
      new Option("--by <name>", "who accepts them"),
      new Option(
        "--until <date>",
        "the last day on which they are accepted: YYYY-MM-DD, or days such as 30d",
      ),
      LOCK,
      ...POLICY,
      ...MCP_ACCESS,
      ALLOW_HOST,
      TIMEOUT,
    ],
  ).action(async (words, options) =>
    finish((await import("./commands/accept")).accept(words, await withPolicy({ ...options, command }))),
  );
  define(
    "diff <before> [after]",
    'show the changes between two of: a URL, a DID, a file, "cmd:command", pin:NAME, -- command',
    [CHANGE_THRESHOLD, ...POLICY, KIND, LOCK, HEADER, ...ENVIRONMENT, ALLOW_HOST, TIMEOUT, ...OUTPUT, HTML],
  ).action(async (before, after, options) =>
    finish((await import("./commands/diff")).diff(before, after, await withPolicy({ ...options, command }))),
  );
  define("unpin <names...>", "remove pins from the lock file", [LOCK]).action(async (names, options) =>
    finish((await import("./commands/unpin")).unpin(names, options)),
  );

  define("login <url>", "sign in to an MCP server with OAuth, for the other commands to use", LOGIN).action(
    async (url, options) => finish((await import("./commands/login")).login(url, options)),
  );
  define("logout <url>", "revoke and delete a saved login", [ALLOW_HOST]).action(async (url, options) =>
    finish((await import("./commands/login")).logout(url, options)),
  );

  define(
    "guard [url]",
    "enforce a pin while an agent runs: speak MCP on stdio, in front of a URL or -- command",
    [LOCK, ...GUARD, ...POLICY, ALLOW_HOST],
  ).action(async (url, options) =>
    finish((await import("./commands/guard")).guard(url, { ...options, command })),
  );
  define("review", "show what the guard has withheld, and approve it", [LOCK, ...REVIEW]).action(
    async (options) => finish((await import("./commands/review")).review(options)),
  );
  define("wrap <config> [servers...]", "put the guard in front of a configuration's pinned servers", [
    LOCK,
    ...WRAP,
    ...POLICY,
  ]).action(async (file, names, options) =>
    finish((await import("./commands/wrap")).wrap(file, names, options)),
  );

  define("keygen", "write a new private key, and print its DID", KEYGEN).action(async (options) =>
    finish((await import("./commands/keygen")).keygen(options)),
  );
  define("delegate", "delegate capabilities to a DID, and print the chain", DELEGATE).action(
    async (options) => finish((await import("./commands/delegate")).delegate(options)),
  );
  define("sign-card <card>", "sign an A2A agent card's file, and print the signed card", [
    SIGNING_KEY,
    new Option("--jku <url>", "where you publish the key set; without it, verifiers use the key's DID"),
  ]).action(async (card, options) =>
    finish((await import("./commands/sign-card")).signCardFile(card, options)),
  );

  if (!loadOperator) return program;
  define("serve", "run the web service").action(async () => (await loadOperator()).serve());
  define("forget", "delete all that the service's database holds about a target")
    .addArgument(new Argument("<kind>").choices([...SUBJECT_KINDS, "shared"]))
    .argument("<target>")
    .action(async (kind, target) => finish((await loadOperator()).forget(kind, target)));
  return program;
}
