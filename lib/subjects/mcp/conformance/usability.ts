import { listSome, plural } from "@/lib/core/wording";
import { childPointer } from "@/lib/json/pointer";
import { asObject, asString, isObject, type Json, type JsonObject } from "@/lib/json/value";

import type { Fault } from "./rules";

const PLACEHOLDER =
  /^[[<(.?_-]{0,3}(?:todo|tbd|fixme|n\/a|none|null|undefined|test|tool|placeholder|lorem ipsum.*|(?:no |tool |your |(?:add|insert) (?:a |your )?)?description(?: (?:goes )?here| available| provided)?|(?:todo|tbd|fixme) ?[:-].*)?[\]>).!]{0,3}$/is;
/** More than 99 in 100 published tools cost less. */
const COSTLY_TOKENS = 2000;
const MAX_NAMED = 8;

export function* descriptionFaults({ name, description }: JsonObject): Iterable<Fault> {
  const text = asString(description)?.trim();
  if (description === undefined || text === "") {
    yield { rule: "description-missing", pointer: "/description", excerpt: "No description" };
  } else if (text !== undefined && (text === name || PLACEHOLDER.test(text))) {
    yield { rule: "description-placeholder", pointer: "/description", excerpt: text };
  }
}

/** One fault for all of a tool's parameters. Docstrings explain theirs in the tool's description. */
export function* parameterFaults({ description, inputSchema }: JsonObject): Iterable<Fault> {
  const properties = Object.entries(asObject(asObject(inputSchema)?.properties) ?? {});
  const bare = properties.filter(([, schema]) => !isDescribed(schema)).map(([name]) => name);
  if (bare.length === 0) return;
  const explained = new Set(asString(description)?.match(/\b\w{1,64}(?=[`*]{0,2} ?[:(])/g));
  const names = bare.filter((name) => !explained.has(name));
  if (names[0] === undefined) return;
  const pointer = childPointer("/inputSchema/properties", names[0]);
  yield { rule: "parameter-description-missing", pointer, excerpt: listSome(names, MAX_NAMED, String) };
}

export function* costFaults(tokenEstimate: number): Iterable<Fault> {
  if (tokenEstimate >= COSTLY_TOKENS)
    yield { rule: "tool-costly", pointer: "", excerpt: `About ${plural(tokenEstimate, "token")}` };
}

/** A reference may lead to a description, and generators put that of an optional value in its alternative. */
function isDescribed(schema: Json): boolean {
  if (!isObject(schema)) return false;
  if (asString(schema.description)?.trim() || schema.$ref !== undefined) return true;
  return [schema.anyOf, schema.oneOf, schema.allOf]
    .flat()
    .some((branch) => branch !== undefined && isDescribed(branch));
}
