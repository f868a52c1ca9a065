/** What a client assumes of a tool that gives no hint. */
export const HINT_DEFAULTS: ReadonlyMap<string, boolean> = new Map([
  ["readOnlyHint", false],
  ["destructiveHint", true],
  ["idempotentHint", false],
  ["openWorldHint", true],
]);
