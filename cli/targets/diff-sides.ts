import { statSync } from "node:fs";
import { parse } from "shell-quote";
import type { Target } from "@/lib/check/targets/target";
import { commandTarget, typedTarget } from "@/lib/check/targets/typed";
import { MIB } from "@/lib/core/limits";
import { invalidRequest } from "@/lib/core/problem";
import { readText, STANDARD_INPUT } from "@/lib/core/read-text";
import { parseJson } from "@/lib/json/parse";
import { asObject, type JsonObject } from "@/lib/json/value";
import { LockFile } from "@/lib/lock/file";
import type { Pin } from "@/lib/lock/format";
import { kindOf, SUBJECT_KINDS, SUBJECTS, type SubjectKind } from "@/lib/subjects";
import type { LockOptions } from "../options";
import { givenVariables } from "./environment";

/** A target to read, or else a snapshot that a lock file or a saved `--json` result holds. */
export type DiffSide = { name: string } & ({ target: Target } | { pin: Pin } | { saved: JsonObject });

const MAX_SAVED_BYTES = 64 * MIB;

/** What the two words of `diff` name. The command after `--` stands in for the second. */
export async function diffSides(
  inputs: string[],
  options: LockOptions,
): Promise<{ kind: SubjectKind; before: DiffSide; after: DiffSide }> {
  if (inputs.length + Number(options.command.length > 0) !== 2)
    throw invalidRequest(
      'Give two things to compare. A local server is "cmd:node server.js", or follows -- as the second.',
    );
  if (inputs.filter((input) => input === STANDARD_INPUT).length > 1)
    throw invalidRequest("Only one side can be standard input.");
  const documents = await Promise.all(inputs.map(documentIn));
  const pins = await Promise.all(
    inputs.map((input) => (input.startsWith("pin:") ? pinNamed(input.slice(4), options) : null)),
  );
  const evident = inputs.map((input, index) => pins[index]?.kind ?? evidentKind(input, documents[index]));
  const [kind = "mcp", other] = new Set(
    [options.kind, ...evident, options.command[0] ? ("mcp" as const) : undefined].filter(
      (one) => one !== undefined,
    ),
  );
  if (other)
    throw invalidRequest(
      `The two sides must be of one kind, not ${SUBJECTS[kind].label} and ${SUBJECTS[other].label}.`,
    );

  const live = (target: Target): DiffSide => ({ name: target.name, target: { ...target, typed: true } });
  const local = (words: string[]): DiffSide =>
    live(commandTarget(words, process.cwd(), givenVariables(options)));
  const sides = inputs.map(async (input, index): Promise<DiffSide> => {
    const [pin, document] = [pins[index], documents[index]];
    if (pin) return { name: pin.name, pin };
    if (document && kindOfResult(document)) return { name: input, saved: document };
    return input.startsWith("cmd:") ? local(wordsOf(input.slice(4))) : live(await typedTarget(kind, input));
  });
  const [before, after = local(options.command)] = (await Promise.all(sides)) as [DiffSide, DiffSide?];
  return { kind, before, after };
}

/** Undefined for a word that could be of any kind, as most URLs could. */
function evidentKind(input: string, document: JsonObject | undefined): SubjectKind | undefined {
  if (input.startsWith("cmd:")) return "mcp";
  const byContent =
    document &&
    (kindOfResult(document) ?? SUBJECT_KINDS.find((kind) => SUBJECTS[kind].isTypicalDocument?.(document)));
  return byContent ?? (kindOf(input) === "mcp" ? undefined : kindOf(input));
}

function kindOfResult({ kind, rulesVersion }: JsonObject): SubjectKind | undefined {
  return rulesVersion === undefined ? undefined : SUBJECT_KINDS.find((known) => known === kind);
}

/** A pipe can be read only once, so it is left for the check, which also reports a file that is not JSON. */
async function documentIn(file: string): Promise<JsonObject | undefined> {
  try {
    return statSync(file).isFile()
      ? asObject(parseJson(await readText(file, MAX_SAVED_BYTES), { what: file }))
      : undefined;
  } catch {
    return undefined;
  }
}

async function pinNamed(name: string, options: LockOptions): Promise<Pin> {
  const { pins } = await new LockFile(options.lock).readSome();
  const pin = pins.find((one) => one.name === name && one.kind === (options.kind ?? one.kind));
  if (pin) return pin;
  throw invalidRequest(`There is no such pin. The pins are: ${pins.map((one) => one.name).join(", ")}`);
}

/** Quotes group words as in a shell, but no shell runs and no variable is filled in. */
function wordsOf(line: string): string[] {
  const parts = parse(line, (name) => `$${name}`, { escape: process.platform === "win32" ? "^" : "\\" });
  const words = parts.flatMap((part) =>
    typeof part === "string" ? part : "pattern" in part ? part.pattern : [],
  );
  if (words.length > 0 && words.length === parts.length) return words;
  throw invalidRequest(
    "After cmd: comes one command and its arguments. No shell runs it, so quote any | & ; < > or #.",
  );
}
