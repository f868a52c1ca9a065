import { canonicalJson, sha256Hex } from "@/lib/json/digest";
import { withLongNumbersQuoted } from "@/lib/json/long-numbers";
import { rawAt, readJson } from "@/lib/json/parse";
import { asObject, asString, type Json } from "@/lib/json/value";
import type { ItemKind } from "./labels";

/** A tool, prompt or resource, read from the exact text that the server sent. */
export interface Definition {
  text: string;
  /** Of members that occur twice, it holds the last. */
  value: Json;
  /** Pointers of members that occur twice. */
  duplicates: string[];
  /** The RFC 8785 form; null when there is none. */
  canonical: string | null;
  /** `value` with the numbers that the canonical form rounds as strings; null when it rounds none. */
  unrounded: Json;
}

/** `text` is part of a document that `readJson` has accepted, so it is valid and within the limits. */
export function readDefinition(text: string): Definition {
  const value: Json = JSON.parse(text.trim());
  const form = canonicalJson(value);
  // A member that was dropped as a duplicate takes a colon with it, so equal counts spare a second reading.
  const isWhole = form !== null && countColons(form) === countColons(text) && !/\\u003a/i.test(text);
  const duplicates = isWhole ? [] : readJson(text, { what: "A definition" }).duplicates;
  const canonical = duplicates.length > 0 ? null : form;
  return {
    text,
    value,
    duplicates,
    canonical,
    unrounded: canonical === null ? null : withLongNumbersQuoted(text),
  };
}

function countColons(text: string): number {
  let count = 0;
  for (let at = text.indexOf(":"); at !== -1; at = text.indexOf(":", at + 1)) count++;
  return count;
}

export function nameOf(definition: Json): string {
  return asString(asObject(definition)?.name) ?? "";
}

/** A skill's name is in the front matter of its SKILL.md. */
export function nameOfItem(kind: ItemKind, definition: Json): string {
  return nameOf(kind === "skill" ? (asObject(definition)?.frontmatter ?? null) : definition);
}

export function fingerprintOf({ canonical, text }: Definition): string {
  return sha256Hex(canonical ?? text);
}

/** What drift and pins go by. It differs from the fingerprint only where that rounds a number. */
export function exactFingerprintOf(definition: Definition): string {
  const { canonical, unrounded } = definition;
  return unrounded === null
    ? fingerprintOf(definition)
    : sha256Hex(`${canonical}\n${canonicalJson(unrounded)}`);
}

export function schemaFingerprintOf({ canonical, text, value }: Definition): string | null {
  const { inputSchema, ...others } = asObject(value) ?? {};
  if (inputSchema === undefined) return null;
  if (canonical === null) return fingerprintOf(readDefinition(rawAt(text, ["inputSchema"]) ?? ""));
  // A member of a canonical form is canonical itself. Key order alters no length, so the others give its bounds.
  let [start, end] = ['{"inputSchema":'.length, canonical.length - 1];
  for (const [name, member] of Object.entries(others)) {
    const length = JSON.stringify(name).length + JSON.stringify(member).length + ":,".length;
    if (name < "inputSchema") start += length;
    else end -= length;
  }
  return sha256Hex(canonical.slice(start, end));
}

/** UTF-8 turns every bare lone surrogate into U+FFFD, which would give different texts one hash. */
export function escapeLoneSurrogates(text: string): string {
  return text.isWellFormed() ? text : text.replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1));
}

/** As it will read back once stored or sent: a number out of range becomes null. */
export function asPlainJson(value: Json): Json {
  return JSON.parse(JSON.stringify(value));
}
