import { realpathSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline/promises";
import { structuredPatch } from "diff";
import { maskCommand, secretsInVariables } from "@/lib/check/targets/secrets";
import { openConfig } from "@/lib/clients/discover";
import { MAX_CONFIG_BYTES } from "@/lib/clients/files";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { readText, STANDARD_INPUT } from "@/lib/core/read-text";
import { hideSecrets } from "@/lib/core/secrets";
import { plural } from "@/lib/core/wording";
import { readBackups, replaceConfig } from "@/lib/guard/wrap/files";
import { type Plan, planUnwrap, planWrap } from "@/lib/guard/wrap/plan";
import { LockFile } from "@/lib/lock/file";
import { findPin } from "@/lib/lock/format";
import { findPolicy } from "@/lib/policy/load";
import { EXIT, type ExitStatus } from "../exit";
import { printLine } from "../output/write";

const SETTING = /([\w.-]{1,80})["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^\s,"'{[]+))/g;

interface WrapOptions {
  lock: string;
  policy?: string | false;
  undo?: boolean;
  yes?: boolean;
}

/** Puts the guard in front of a configuration's pinned servers, or takes it out again. */
export async function wrap(file: string, names: string[], options: WrapOptions): Promise<ExitStatus> {
  if (file === STANDARD_INPUT)
    throw invalidRequest("Name the configuration's file, since it is to be edited.");
  const lock = new LockFile(options.lock);
  const [config, text] = [await openConfig(file), await readText(file, MAX_CONFIG_BYTES)];
  const job = { config, text, names, pins: (await (options.undo ? lock.read() : lock.readSome())).pins };
  const plan = options.undo
    ? await planUnwrap(job, await readBackups(file))
    : await planWrap(job, await guardCommand(options), loginEnvironment());

  const status = plan.skipped.size > 0 ? EXIT.failed : EXIT.fine;
  if (plan.edited.length > 0) await printEdit(file, text, plan);
  for (const [name, reason] of plan.skipped)
    await printLine(`${name} is left as it is. ${hideSecrets(reason, plan.secrets)}`);
  if (plan.edited.length === 0) {
    await printLine(`There is nothing to ${options.undo ? "unwrap" : "wrap"} in ${shownPath(file)}.`);
    return status;
  }
  if (!options.yes && !(await isConfirmed())) {
    await printLine("Nothing was changed. To make this edit, run the command again with --yes.");
    return EXIT.usage;
  }
  const backup = await replaceConfig(file, text, plan.text);
  if (plan.pins.length > 0)
    await lock.update(({ pins }) => ({ pins: pins.map((pin) => findPin(plan.pins, pin) ?? pin) }));
  await printLine(
    `${options.undo ? "Unwrapped" : "Wrapped"} ${plural(plan.edited.length, "server")}. The earlier file is ${shownPath(backup)}. Restart the client.`,
  );
  return status;
}

/** Every path is absolute, since a client has its own working folder, and often its own PATH. */
async function guardCommand({ lock, policy }: WrapOptions): Promise<string[]> {
  const found = await findPolicy(policy);
  const policyOptions = found
    ? ["--policy", path.resolve(found.file)]
    : policy === false
      ? ["--no-policy"]
      : [];
  return [
    process.execPath,
    realpathSync(process.argv[1] ?? ""),
    "guard",
    "--lock",
    path.resolve(lock),
    ...policyOptions,
  ];
}

/** Clients pass few variables on, and the guard must find the logins where `agentprint login` saves them. */
function loginEnvironment(): Record<string, string> {
  const { XDG_CONFIG_HOME } = process.env;
  return XDG_CONFIG_HOME ? { XDG_CONFIG_HOME } : {};
}

async function printEdit(file: string, before: string, { text, secrets }: Plan): Promise<void> {
  const { hunks } = structuredPatch(file, file, before, text, "", "", { context: 0 });
  const asWritten = secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  for (const { oldStart, lines } of hunks) {
    await printLine(`@@ ${shownPath(file)}, line ${oldStart}`);
    for (const line of lines)
      await printLine(hideSecrets(line.trimEnd(), [...asWritten, ...secretsInLine(line)]));
  }
}

/** A line may also hold settings that are no server's, and comments. */
function secretsInLine(line: string): string[] {
  const named = [...line.matchAll(SETTING)].flatMap(([, name = "", ...values]) =>
    secretsInVariables({ [name]: values.join("") }),
  );
  return [...named, ...maskCommand(line.split(/[\s"',]+/)).secrets].filter((secret) => !secret.includes("{"));
}

async function isConfirmed(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question("Make this edit? [y/N] ").catch(() => "");
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
