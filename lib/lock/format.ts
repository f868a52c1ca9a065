import { z } from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { parseStrictJson } from "@/lib/json/parse";
import { printableJson } from "@/lib/json/printable";
import { asObject, type Json } from "@/lib/json/value";
import { loadSubject, SUBJECT_KINDS } from "@/lib/subjects";

const LOCK_VERSION = 1;

const acceptanceSchema = z.strictObject({
  rule: z.string(),
  subject: z.string(),
  pointer: z.string(),
  definitionSha256: z.string(),
  reason: z.string().trim().min(1),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

const pinSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(SUBJECT_KINDS),
  source: z.union([
    z.strictObject({ address: z.string() }),
    z.strictObject({ file: z.string() }),
    z.strictObject({ command: z.array(z.string()).min(1), cwd: z.string(), env: z.array(z.string()) }),
  ]),
  foundAt: z.string().optional(),
  surfaceHash: z.string(),
  accepted: z.array(acceptanceSchema),
  snapshot: z.unknown() as z.ZodType<Json>,
});
export type Pin = z.infer<typeof pinSchema>;

const lockSchema = z.strictObject({ lockfileVersion: z.literal(LOCK_VERSION), pins: z.array(pinSchema) });

export function keyOf({ kind, name }: Pick<Pin, "kind" | "name">): string {
  return `${kind} ${name}`;
}

export function findPin(pins: readonly Pin[], target: Pick<Pin, "kind" | "name">): Pin | undefined {
  return pins.find((pin) => keyOf(pin) === keyOf(target));
}

export async function parseLock(text: string, file: string): Promise<Pin[]> {
  if (/^(<{7}|={7}|>{7})/m.test(text))
    throw invalidRequest(
      `${file} holds merge conflict markers. Take either side, then pin again and review the diff.`,
    );
  const value = parseStrictJson(text, { what: file, code: "INVALID_REQUEST" });
  const version = asObject(value)?.lockfileVersion;
  if (typeof version === "number" && version > LOCK_VERSION && asObject(value)?.packages === undefined)
    throw invalidRequest(
      `${file} is of version ${version}, and this release reads version ${LOCK_VERSION}. Upgrade Agentprint.`,
    );

  const { pins } = checked(lockSchema, value, [], file);
  const keys = new Set<string>();
  for (const [index, pin] of pins.entries()) {
    // Only checked: parsing would drop a member named `__proto__` from a definition.
    checked((await loadSubject(pin.kind)).snapshotSchema, pin.snapshot, ["pins", index, "snapshot"], file);
    if (keys.has(keyOf(pin)))
      throw invalidRequest(`${file} has two pins named ${clip(pin.name)}. Remove one.`);
    keys.add(keyOf(pin));
  }
  return pins;
}

/** The same pins give the same bytes: nothing in it tells when, where or by which release it was written. */
export function formatLock(pins: readonly Pin[]): string {
  const ordered = sortedBy(pins, keyOf).map(
    ({ name, kind, source, foundAt, surfaceHash, accepted, snapshot }) => ({
      name,
      kind,
      source,
      foundAt,
      surfaceHash,
      accepted: sortedBy(accepted, (acceptance) => JSON.stringify(acceptance)),
      snapshot: withSortedMembers(snapshot),
    }),
  );
  return printableJson({ lockfileVersion: LOCK_VERSION, pins: ordered });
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
