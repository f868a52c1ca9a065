import { secretsInAddress } from "@/lib/check/targets/secrets";
import { type ConfiguredTarget, describeSource, isDisabled, type Source } from "@/lib/check/targets/target";
import { hiddenCommand } from "@/lib/clients/credentials";
import { hideSecrets } from "@/lib/core/secrets";
import { clip, listSome } from "@/lib/core/wording";
import { memberNames, sameJson } from "@/lib/drift/equality";
import { childPointer } from "@/lib/json/pointer";
import { isObject, type Json, ownMember } from "@/lib/json/value";
import type { Pin, PinnedEntry } from "./format";

/**
 * Pairs the servers of configurations with their pins, one to one. A server takes the pin that was made
 * from its own file. Failing that, it takes a pin of its name that `isSpare` allows, an unchanged one first.
 */
export function pairWithPins(
  targets: readonly ConfiguredTarget[],
  pins: readonly Pin[],
  isSpare: (pin: Pin) => boolean = () => true,
): Map<ConfiguredTarget, Pin> {
  const isNamesake = ({ config }: ConfiguredTarget, pin: Pin): boolean =>
    pin.kind === "mcp" && (pin.config?.server ?? pin.name) === config.server && isSpare(pin);
  const tests = [
    ({ config }: ConfiguredTarget, pin: Pin) => pin.config !== undefined && isSameServer(pin.config, config),
    (target: ConfiguredTarget, pin: Pin) =>
      isNamesake(target, pin) && !changeSince(pin, asPinned(target, pin)),
    isNamesake,
  ];
  const pairs = new Map<ConfiguredTarget, Pin>();
  const free = new Set(pins);
  for (const test of tests) {
    for (const target of targets.filter((candidate) => !pairs.has(candidate))) {
      const pin = [...free].find((candidate) => test(target, candidate));
      if (!pin) continue;
      pairs.set(target, pin);
      free.delete(pin);
    }
  }
  return pairs;
}

export function isSameServer(a: PinnedEntry, b: PinnedEntry): boolean {
  return a.file === b.file && a.server === b.server;
}

/** A pin of version 1 holds what `mcp-remote` itself answered, so it is checked by running that again. */
export function asPinned(target: ConfiguredTarget, pin: Pin): ConfiguredTarget {
  const { wrapper } = target.config;
  const pinnedWrapper =
    !pin.config && !isDisabled(target) && wrapper?.source && sameSource(wrapper.source, pin.source);
  return pinnedWrapper ? { ...target, ...wrapper } : target;
}

/** A sentence on how a target's address, command or entry differs from its pin's. Null when it does not. */
export function changeSince(
  pin: Pin,
  { source, config }: { source: Source | null; config?: PinnedEntry },
): string | null {
  if (source && !sameSource(source, pin.source))
    return `It was pinned as ${spell(pin.source)} and is now ${spell(source)}.`;
  return pin.config && config ? entryChange(pin.config.entry, config.entry) : null;
}

export function entryChange(before: Json, after: Json): string | null {
  const changes = differences(before, after, "");
  return changes.length > 0
    ? `Its entry is not the one that was pinned: ${listSome(changes, 8, (change) => clip(change))}.`
    : null;
}

/**
 * A command's folder is left out, as it differs from one machine to the next. Credentials are hidden
 * afresh, since an earlier release recognised fewer of them.
 */
export function sameSource(a: Source, b: Source): boolean {
  return sameJson({ ...masked(a), cwd: null }, { ...masked(b), cwd: null });
}

function masked(source: Source): Source {
  if ("command" in source) return { ...source, command: hiddenCommand(source.command) };
  if ("file" in source) return source;
  const secrets = secretsInAddress(source.address).filter((secret) => !secret.includes("${"));
  return { address: hideSecrets(source.address, secrets) };
}

function spell(source: Source): string {
  const variables = "env" in source ? source.env.map((name) => `${name}=… `).join("") : "";
  return variables + describeSource(masked(source));
}

function differences(before: Json | undefined, after: Json | undefined, pointer: string): string[] {
  if (sameJson(before, after)) return [];
  if (isObject(before) && isObject(after))
    return memberNames(before, after).flatMap((name) =>
      differences(ownMember(before, name), ownMember(after, name), childPointer(pointer, name)),
    );
  const verb = before === undefined ? "was added" : after === undefined ? "was removed" : "changed";
  return [`${pointer || "all of it"} ${verb}`];
}
