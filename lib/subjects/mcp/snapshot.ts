import * as z from "zod";
import { jsonKey } from "@/lib/drift/equality";
import { canonicalJson, sha256Hex } from "@/lib/json/digest";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";
import { readJson } from "@/lib/json/parse";
import type { Json, JsonObject } from "@/lib/json/value";
import type { BasicView as CapturedView } from "./capture/types";
import {
  asPlainJson,
  type Definition,
  escapeLoneSurrogates,
  exactFingerprintOf,
  fingerprintOf,
  nameOfItem,
  readDefinition,
} from "./definition";
import { type ItemKind, LABELS } from "./labels";

/** `z.json()` would rebuild the value, and lose a member named `__proto__` on the way. */
const presentJson = z.unknown().refine((value) => value !== undefined, "Required") as z.ZodType<Json>;

const entrySchema = z.union([
  z.strictObject({
    definition: presentJson,
    unrounded: presentJson
      .optional()
      .describe("The same with each rounded number as a string, if it has one"),
  }),
  z.strictObject({
    raw: z
      .string()
      .refine(isJsonText, "Not JSON")
      .describe("The text of a definition with no canonical form"),
  }),
]);
export type SnapshotEntry = z.infer<typeof entrySchema>;

export const listSchema = z.array(entrySchema);
const basicViewSchema = z.strictObject({ instructions: presentJson, prompts: listSchema, tools: listSchema });
type BasicView = z.infer<typeof basicViewSchema>;

/** All that release 0.1.0 recorded. */
const basicSnapshotSchema = basicViewSchema.extend({
  redirectOrigin: z
    .string()
    .nullable()
    .describe("Where redirects ended, if not on the endpoint's own origin"),
});
export type BasicSnapshot = z.infer<typeof basicSnapshotSchema>;

/** A reading is compared even when one of these lists was cut short. */
const optionalListSchema = z.enum(["resourceTemplates", "skills", "uiResources"]);
export type OptionalList = z.infer<typeof optionalListSchema>;

const unpinnedSchema = z.strictObject({
  digests: z.array(z.string()),
  flagged: z.array(
    z.strictObject({
      kind: z.enum(["resource", LABELS.serverInfo, LABELS.capabilities, LABELS.meta]),
      entry: entrySchema,
    }),
  ),
});
export type Unpinned = z.infer<typeof unpinnedSchema>;

const fullSnapshotSchema = basicSnapshotSchema.extend({
  format: z.literal(2),
  server: presentJson.describe("The server's name, title, description, site and icons"),
  resourceTemplates: listSchema,
  skills: listSchema,
  uiResources: listSchema,
  partial: z.array(optionalListSchema).describe("The lists that were cut short"),
  unpinned: unpinnedSchema.describe("What is compared only for new risks"),
  basicView: basicViewSchema
    .optional()
    .describe("What a client without capabilities is shown, if that differs"),
});
export type FullSnapshot = z.infer<typeof fullSnapshotSchema>;

/** All that drift compares. Lock files hold it too, so it is sorted and made to be read. */
export const mcpSnapshotSchema = z.discriminatedUnion("format", [
  fullSnapshotSchema,
  basicSnapshotSchema.extend({ format: z.undefined().optional() }),
]);
export type McpSnapshot = BasicSnapshot | FullSnapshot;

export function isFull(snapshot: McpSnapshot): snapshot is FullSnapshot {
  return "format" in snapshot;
}

/** The basic view serves one comparison with an older record, so a new pin leaves it out. */
export function withoutBasicView(snapshot: McpSnapshot): McpSnapshot {
  if (!isFull(snapshot)) return snapshot;
  const { basicView: _basicView, ...rest } = snapshot;
  return rest;
}

interface Fingerprinted {
  name: string;
  sha256: string;
  exactSha256: string;
}

type Listed = Pick<Fingerprinted, "name" | "sha256">;

/** By the name's UTF-8 bytes, which is not the order of JavaScript's strings, then by hash. */
export function inInventoryOrder<T extends Listed>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, name: Buffer.from(item.name).toString("latin1") }))
    .sort((a, b) => compareUnits(a.name, b.name) || compareUnits(a.item.sha256, b.item.sha256))
    .map(({ item }) => item);
}

function compareUnits(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function inventoryHashOf(items: readonly Listed[]): string {
  // For lists of strings this is the RFC 8785 form, and it also copes with a lone surrogate in a name.
  return sha256Hex(JSON.stringify(inInventoryOrder(items).map(({ name, sha256 }) => [name, sha256])));
}

type Surface = Record<"tools" | "prompts", readonly Fingerprinted[]> &
  Partial<Record<OptionalList, readonly Fingerprinted[]>> & {
    instructions: Json;
    redirectOrigin?: string | null;
  };

/** Pins hold this value. What release 0.1.0 did not cover enters it only where the server has any. */
export function hashSurface({ instructions, prompts, tools, redirectOrigin, ...optional }: Surface): string {
  const hashList = (items: readonly Fingerprinted[]): string =>
    inventoryHashOf(items.map(({ name, exactSha256 }) => ({ name, sha256: exactSha256 })));
  const surface: JsonObject = { instructions, prompts: hashList(prompts), tools: hashList(tools) };
  for (const [list, items] of Object.entries(optional)) if (items.length > 0) surface[list] = hashList(items);
  if (redirectOrigin) surface.redirectOrigin = redirectOrigin;
  return sha256Hex(canonicalJson(surface) ?? jsonKey(surface));
}

export function surfaceHashOf(snapshot: McpSnapshot): string {
  const open = (entries: SnapshotEntry[], kind?: ItemKind): OpenedEntry[] =>
    entries.map((entry) => openEntry(entry, kind));
  const basic = {
    instructions: snapshot.instructions,
    prompts: open(snapshot.prompts),
    tools: open(snapshot.tools),
  };
  if (!isFull(snapshot)) return hashSurface(basic);
  return hashSurface({
    ...basic,
    redirectOrigin: snapshot.redirectOrigin,
    resourceTemplates: open(snapshot.resourceTemplates),
    skills: open(snapshot.skills, "skill"),
    uiResources: open(snapshot.uiResources),
  });
}

/** A captured view as a snapshot holds it. */
export function toBasicView({ instructions, prompts, tools }: CapturedView): BasicView {
  const read = (texts: string[]): SnapshotEntry[] =>
    toEntries(texts.map((text) => openEntry({ raw: escapeLoneSurrogates(text) })));
  return { instructions: asPlainJson(instructions), prompts: read(prompts), tools: read(tools) };
}

/** The `surfaceHash` that release 0.1.0 would give. */
export function basicHashOf(view: CapturedView): string {
  return surfaceHashOf({ ...toBasicView(view), redirectOrigin: null });
}

export function toEntries(
  items: readonly (Listed & Pick<Definition, "text" | "canonical">)[],
): SnapshotEntry[] {
  return inInventoryOrder(items).map(toEntry);
}

/** The same value whatever the order of the definition's members. */
export function toEntry({ text, canonical }: Pick<Definition, "text" | "canonical">): SnapshotEntry {
  if (canonical === null) return { raw: text };
  const unrounded = withLongNumbersQuoted(text);
  const exact = unrounded === null ? null : canonicalJson(unrounded);
  return { definition: JSON.parse(canonical), ...(exact === null ? {} : { unrounded: JSON.parse(exact) }) };
}

export type OpenedEntry = Definition & Fingerprinted;

export function openEntry(entry: SnapshotEntry, kind: ItemKind = "tool"): OpenedEntry {
  const definition =
    "raw" in entry ? readDefinition(entry.raw) : fromValue(entry.definition, entry.unrounded);
  return {
    ...definition,
    name: nameOfItem(kind, definition.value),
    sha256: fingerprintOf(definition),
    exactSha256: exactFingerprintOf(definition),
  };
}

function fromValue(value: Json, unrounded: Json = null): Definition {
  const canonical = canonicalJson(value);
  return { text: canonical ?? JSON.stringify(value), value, duplicates: [], canonical, unrounded };
}

export function isJsonText(text: string): boolean {
  try {
    readJson(text, { what: "A definition" });
    return true;
  } catch {
    return false;
  }
}
