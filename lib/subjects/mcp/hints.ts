import type { JsonObject } from "@/lib/json/value";

/** What a client assumes of a tool that gives no hint. */
export const HINT_DEFAULTS: ReadonlyMap<string, boolean> = new Map([
  ["readOnlyHint", false],
  ["destructiveHint", true],
  ["idempotentHint", false],
  ["openWorldHint", true],
]);

type Hints = JsonObject | null | undefined;

/** Some SDKs put all four defaults on every tool, which says nothing about any of them. */
export function spellsOutDefaults(hints: Hints): boolean {
  return [...HINT_DEFAULTS].every(([hint, fallback]) => hints?.[hint] === fallback);
}

export function declaresDestructive(hints: Hints): boolean {
  if (hints?.destructiveHint !== true || spellsOutDefaults(hints)) return false;
  // With such an SDK, an author who marks a tool as read-only leaves `destructiveHint` at its default.
  return !(hints.readOnlyHint === true && [...HINT_DEFAULTS.keys()].every((hint) => hint in hints));
}
