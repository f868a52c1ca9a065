import { z } from "zod";
import { jsonKey } from "@/lib/drift/equality";
import { canonicalJson, sha256Hex } from "@/lib/json/digest";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";
import { readJson } from "@/lib/json/parse";
import type { Json } from "@/lib/json/value";
import { type Definition, exactFingerprintOf, fingerprintOf, nameOf, readDefinition } from "./definition";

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

/** All that drift compares. Lock files hold it too, so it is sorted and made to be read. */
export const mcpSnapshotSchema = z.strictObject({
  instructions: presentJson,
  prompts: z.array(entrySchema),
  redirectOrigin: z
    .string()
    .nullable()
    .describe("Where redirects ended, if not on the endpoint's own origin"),
  tools: z.array(entrySchema),
});
export type McpSnapshot = z.infer<typeof mcpSnapshotSchema>;

interface Fingerprinted {
  name: string;
  sha256: string;
  exactSha256: string;
}

type Listed = Pick<Fingerprinted, "name" | "sha256">;

/** By the name's UTF-8 bytes, which is not the order of JavaScript's strings, then by hash. */
export function inInventoryOrder<T extends Listed>(items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, name: Buffer.from(item.name), hash: Buffer.from(item.sha256) }))
    .sort((a, b) => a.name.compare(b.name) || a.hash.compare(b.hash))
    .map(({ item }) => item);
}

export function inventoryHashOf(items: readonly Listed[]): string {
  // For lists of strings this is the RFC 8785 form, and it also copes with a lone surrogate in a name.
  return sha256Hex(JSON.stringify(inInventoryOrder(items).map(({ name, sha256 }) => [name, sha256])));
}

/** Pins hold this value, so its recipe may never change. */
export function hashSurface(
  tools: readonly Fingerprinted[],
  prompts: readonly Fingerprinted[],
  instructions: Json,
): string {
  const hashList = (items: readonly Fingerprinted[]): string =>
    inventoryHashOf(items.map(({ name, exactSha256 }) => ({ name, sha256: exactSha256 })));
  const surface = { instructions, prompts: hashList(prompts), tools: hashList(tools) };
  return sha256Hex(canonicalJson(surface) ?? jsonKey(surface));
}

export function surfaceHashOf({ tools, prompts, instructions }: McpSnapshot): string {
  return hashSurface(tools.map(openEntry), prompts.map(openEntry), instructions);
}

/** The same value whatever the order of the definition's members. */
export function toEntry({ text, canonical }: Pick<Definition, "text" | "canonical">): SnapshotEntry {
  if (canonical === null) return { raw: text };
  const unrounded = withLongNumbersQuoted(text);
  const exact = unrounded === null ? null : canonicalJson(unrounded);
  return { definition: JSON.parse(canonical), ...(exact === null ? {} : { unrounded: JSON.parse(exact) }) };
}

export type OpenedEntry = Definition & Fingerprinted;

export function openEntry(entry: SnapshotEntry): OpenedEntry {
  const definition =
    "raw" in entry ? readDefinition(entry.raw) : fromValue(entry.definition, entry.unrounded);
  return {
    ...definition,
    name: nameOf(definition.value),
    sha256: fingerprintOf(definition),
    exactSha256: exactFingerprintOf(definition),
  };
}

function fromValue(value: Json, unrounded: Json = null): Definition {
  const canonical = canonicalJson(value);
  return { text: canonical ?? JSON.stringify(value), value, duplicates: [], canonical, unrounded };
}

function isJsonText(text: string): boolean {
  try {
    readJson(text, { what: "A definition" });
    return true;
  } catch {
    return false;
  }
}
