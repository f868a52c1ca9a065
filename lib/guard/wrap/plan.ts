import type { ConfiguredTarget } from "@/lib/check/targets/target";
import { isDisabled } from "@/lib/check/targets/target";
import type { ConfigFile } from "@/lib/clients/discover";
import { parseDocument } from "@/lib/clients/document";
import { type ConfigEntry, parseConfig } from "@/lib/clients/entries";
import { configuredTargets } from "@/lib/clients/servers";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest, isProblem } from "@/lib/core/problem";
import { sameJson } from "@/lib/drift/equality";
import { toPointer } from "@/lib/json/pointer";
import type { Pin } from "@/lib/lock/format";
import { asPinned, changeSince, isSameServer, pairWithPins, sameSource } from "@/lib/lock/matching";
import { applyEdit, type Edit, lostComments } from "./edit";
import { isGuarded, isSameDefinition, unwrapEdit, wrapEdit } from "./entry";

/** What wrapping or unwrapping a configuration would do. */
export interface Plan {
  text: string;
  edited: string[];
  /** The servers that should have been edited and could not be, with why. */
  skipped: Map<string, string>;
  /** The pins whose entries change with the file. */
  pins: Pin[];
  secrets: string[];
}

export interface Job {
  config: ConfigFile;
  text: string;
  pins: Pin[];
  /** The servers to edit. Without any, all are. */
  names: string[];
}

/** Null leaves the entry alone. A `Problem` skips it. */
type Editing = (entry: ConfigEntry, target: ConfiguredTarget, pin: Pin | undefined) => Edit | null;

/** `guard` is the guard's command and options. `env` is what a guard needs to reach a remote server. */
export function planWrap(job: Job, guard: string[], env: Record<string, string>): Promise<Plan> {
  return plan(job, (entry, target, pin) => {
    if (isGuarded(entry) || isDisabled(target)) return null;
    if (entry.fault) throw invalidRequest(entry.fault);
    const pinAgain = `agentprint pin --config ${shownPath(job.config.file)}`;
    const isOwn =
      pin && (pin.config ? isSameServer(pin.config, target.config) : asPinned(target, pin) === target);
    if (!pin || !isOwn) throw invalidRequest(`It has no pin of its own. Review it, then run: ${pinAgain}`);
    const change = changeSince(pin, target);
    if (change) throw invalidRequest(`${change} Review it, then run: ${pinAgain}`);
    return wrapEdit(entry, job.config.client, [...guard, "--name", pin.name], env);
  });
}

/** `backups` are the file's earlier texts, newest first. */
export async function planUnwrap(job: Job, backups: string[]): Promise<Plan> {
  const { config } = job;
  const earlier = backups.flatMap((text) => reread(config, text).entries);
  const result = await plan(job, (entry) => {
    const originals = earlier.filter(({ name, project }) => name === entry.name && project === entry.project);
    return isGuarded(entry) ? unwrapEdit(entry, config.client, originals) : null;
  });
  // With nothing else changed since, the file gets back its own layout too.
  const [value, { format }] = [parseDocument(result.text, config.file, config.format), config];
  const same = backups.find(
    (text) =>
      sameJson(parseDocument(text, config.file, format), value) &&
      lostComments(result.text, text, format).length + lostComments(text, result.text, format).length === 0,
  );
  return { ...result, text: same ?? result.text };
}

async function plan({ config, text: original, pins, names }: Job, editing: Editing): Promise<Plan> {
  const targets = await configuredTargets(config, {});
  const unknown = names.find((name) => !targets.some((target) => target.name === name));
  if (unknown !== undefined)
    throw invalidRequest(
      `${shownPath(config.file)} has no server named ${unknown}. It has: ${targets.map(({ name }) => name).join(", ")}`,
    );
  const pairs = pairWithPins(targets, pins);
  const pinOf = (target: ConfiguredTarget): Pin | undefined =>
    pairs.get(target) ??
    pins.find((pin) => pin.kind === "mcp" && target.source && sameSource(pin.source, target.source));

  let text = original;
  const edited: number[] = [];
  const skipped = new Map<string, string>();
  for (const [index, target] of targets.entries()) {
    const entry = config.entries[index] as ConfigEntry;
    try {
      const edit =
        (names.length === 0 || names.includes(target.name)) && editing(entry, target, pinOf(target));
      if (!edit) continue;
      const next = applyEdit(text, config.format, edit);
      const after = reread(config, next).entries.find(
        ({ path }) => toPointer(path) === toPointer(entry.path),
      );
      if (!after || isGuarded(after) === isGuarded(entry) || !isSameDefinition(entry.server, after.server))
        throw invalidRequest("The edit would change how its server is reached. Edit this entry by hand.");
      text = next;
      edited.push(index);
    } catch (error) {
      if (!isProblem(error)) throw error;
      skipped.set(target.name, error.message);
    }
  }

  const targetsAfter = await configuredTargets(reread(config, text), {});
  const changes = edited.map(
    (index) =>
      ({ before: targets[index], after: targetsAfter[index] }) as Record<
        "before" | "after",
        ConfiguredTarget
      >,
  );
  return {
    text,
    edited: changes.map(({ before }) => before.name),
    skipped,
    // An entry that had already left its pin must not be approved by the way.
    pins: changes.flatMap(({ before, after }) => {
      const pin = pairs.get(before);
      if (!pin?.config || !isSameServer(pin.config, before.config) || changeSince(pin, before)) return [];
      return {
        ...pin,
        source: after.source ?? pin.source,
        config: { ...pin.config, entry: after.config.entry },
      };
    }),
    secrets: [...targets, ...targetsAfter].flatMap(({ secrets }) => secrets),
  };
}

function reread(config: ConfigFile, text: string): ConfigFile {
  return { ...config, ...parseConfig(text, shownPath(config.file), config.client) };
}
