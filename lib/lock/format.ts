import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { parseStrictJson } from "@/lib/json/parse";
import { printableJson } from "@/lib/json/printable";
import { asObject, type Json } from "@/lib/json/value";
import { loadSubject, SUBJECT_KINDS } from "@/lib/subjects";

/** Version 2 added `approved`, `config`, `disabled`, and an acceptance's `by` and `until`. */
const LOCK_VERSION = 2;

const acceptanceSchema = z.strictObject({
  rule: z.string(),
  subject: z.string(),
  pointer: z.string(),
  definitionSha256: z.string(),
  reason: z.string().trim().min(1),
  by: z.string().optional(),
  /** The last day, in UTC, on which it holds. */
  until: z.iso.date().optional(),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

const entrySchema = z.strictObject({
  file: z.string(),
  server: z.string(),
  entry: z.unknown() as z.ZodType<Json>,
});
/** A server's entry in a client's configuration, without its secrets. */
export type PinnedEntry = z.infer<typeof entrySchema>;

/** The parts of an MCP server's snapshot that the guard judges one definition at a time. */
export const PINNED_PARTS = [
  "tools",
  "prompts",
  "resourceTemplates",
  "skills",
  "uiResources",
  "instructions",
  "server",
] as const;
export type PinnedPart = (typeof PINNED_PARTS)[number];

const pinSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(SUBJECT_KINDS),
  source: z.union([
    z.strictObject({ address: z.string() }),
    z.strictObject({ file: z.string() }),
    z.strictObject({ command: z.array(z.string()).min(1), cwd: z.string(), env: z.array(z.string()) }),
  ]),
  config: entrySchema.optional(),
  foundAt: z.string().optional(),
  surfaceHash: z.string(),
  accepted: z.array(acceptanceSchema),
  /** Definitions that only some clients are shown. The guard passes them too, and `verify` does not look for them. */
  approved: z.partialRecord(z.enum(PINNED_PARTS), z.array(z.unknown() as z.ZodType<Json>)).optional(),
  snapshot: z.unknown() as z.ZodType<Json>,
});
export type Pin = z.infer<typeof pinSchema>;

const lockSchema = z.strictObject({
  lockfileVersion: z.literal([1, LOCK_VERSION]),
  pins: z.array(pinSchema),
  disabled: z.array(entrySchema).default([]),
});

export interface Lock {
  pins: Pin[];
  /** The entries that were disabled when their configuration was pinned. */
  disabled: PinnedEntry[];
}

export function keyOf({ kind, name }: Pick<Pin, "kind" | "name">): string {
  return `${kind} ${name}`;
}

export function findPin(pins: readonly Pin[], target: Pick<Pin, "kind" | "name">): Pin | undefined {
  return pins.find((pin) => keyOf(pin) === keyOf(target));
}

export async function parseLock(text: string, file: string): Promise<Lock> {
  if (/^(<{7}|={7}|>{7})/m.test(text))
    throw invalidRequest(
      `${file} holds merge conflict markers. Take either side, then pin again and review the diff.`,
    );
  const value = parseStrictJson(text, { what: file, code: "INVALID_REQUEST" });
  const version = asObject(value)?.lockfileVersion;
  if (typeof version === "number" && version > LOCK_VERSION && asObject(value)?.packages === undefined)
    throw invalidRequest(
      `${file} is of version ${version}, and this release reads up to version ${LOCK_VERSION}. Upgrade Agentprint.`,
    );

  const { pins, disabled } = checked(lockSchema, value, [], file);
  const keys = new Set<string>();
  for (const [index, pin] of pins.entries()) {
    // Only checked: parsing would drop a member named `__proto__` from a definition.
    checked((await loadSubject(pin.kind)).snapshotSchema, pin.snapshot, ["pins", index, "snapshot"], file);
    if (keys.has(keyOf(pin)))
      throw invalidRequest(`${file} has two pins named ${clip(pin.name)}. Remove one.`);
    keys.add(keyOf(pin));
  }
  return { pins, disabled };
}

/** The same pins give the same bytes: nothing in it tells when, where or by which release it was written. */
export function formatLock({ pins, disabled }: Lock): string {
  const ordered = sortedBy(pins, keyOf).map(
    ({ name, kind, source, config, foundAt, surfaceHash, accepted, approved, snapshot }) => ({
      name,
      kind,
      source,
      config: config && formatEntry(config),
      foundAt,
      surfaceHash,
      accepted: sortedBy(accepted, (acceptance) => JSON.stringify(acceptance)),
      approved: approved && withSortedMembers(approved),
      snapshot: withSortedMembers(snapshot),
    }),
  );
  const off = sortedBy(disabled, ({ file, server }) => `${file} ${server}`).map(formatEntry);
  return printableJson({
    lockfileVersion: LOCK_VERSION,
    pins: ordered,
    disabled: off.length > 0 ? off : undefined,
  });
}

function formatEntry({ file, server, entry }: PinnedEntry): PinnedEntry {
  return { file, server, entry: withSortedMembers(entry) };
}

function checked<T>(schema: z.ZodType<T>, value: unknown, at: PropertyKey[], file: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = [...at, ...(issue?.path ?? [])].join("/");
  throw invalidRequest(
    `${file} is not a valid Agentprint lock file: at /${clip(place)}, ${clip(issue?.message ?? "")}.`,
  );
}

function sortedBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  return items.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** A `name` comes first, so that a diff shows whose definition it is in. */
function withSortedMembers(value: Json): Json {
  if (Array.isArray(value)) return value.map(withSortedMembers);
  const object = asObject(value);
  if (!object) return value;
  const members = sortedBy(Object.entries(object), ([name]) => (name === "name" ? "" : ` ${name}`));
  return Object.fromEntries(members.map(([name, member]) => [name, withSortedMembers(member)]));
}
