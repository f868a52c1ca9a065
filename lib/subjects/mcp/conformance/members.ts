import { childPointer } from "@/lib/json/pointer";
import { isObject, itemsOf, type Json } from "@/lib/json/value";
import type { ItemKind } from "../labels";
import { memberExcerpt } from "./excerpt";
import type { Fault } from "./rules";

const TYPES = {
  "a string": (value: Json): boolean => typeof value === "string",
  "a number": (value: Json): boolean => typeof value === "number",
  "true or false": (value: Json): boolean => typeof value === "boolean",
  "a list": Array.isArray,
  "an object": isObject,
};

type Members = Record<string, keyof typeof TYPES>;
interface Shape {
  required: Members;
  optional: Members;
}

const NAMED: Members = { name: "a string" };
const WORDED: Members = { title: "a string", description: "a string" };
const LISTED: Members = { ...WORDED, icons: "a list", _meta: "an object" };
const READABLE: Members = { ...LISTED, mimeType: "a string", annotations: "an object" };

const SHAPES: Record<ItemKind | "argument", Shape> = {
  tool: {
    required: { ...NAMED, inputSchema: "an object" },
    optional: { ...LISTED, outputSchema: "an object", annotations: "an object", execution: "an object" },
  },
  prompt: { required: NAMED, optional: { ...LISTED, arguments: "a list" } },
  argument: { required: NAMED, optional: { ...WORDED, required: "true or false" } },
  resource: { required: { ...NAMED, uri: "a string" }, optional: { ...READABLE, size: "a number" } },
  "resource template": { required: { ...NAMED, uriTemplate: "a string" }, optional: READABLE },
  skill: { required: { uri: "a string", frontmatter: "an object" }, optional: { _meta: "an object" } },
};

export function* memberFaults(kind: ItemKind, definition: Json): Iterable<Fault> {
  yield* shapeFaults(definition, SHAPES[kind], "");
  if (kind !== "prompt" || !isObject(definition)) return;
  for (const [index, argument] of itemsOf(definition.arguments).entries()) {
    yield* shapeFaults(argument, SHAPES.argument, `/arguments/${index}`);
  }
}

function* shapeFaults(object: Json, { required, optional }: Shape, at: string): Iterable<Fault> {
  if (!isObject(object)) {
    yield { rule: "definition-not-object", pointer: at, excerpt: JSON.stringify(object) };
    return;
  }
  for (const name in required) {
    if (object[name] === undefined)
      yield { rule: "member-missing", pointer: childPointer(at, name), excerpt: `No "${name}"` };
  }
  for (const members of [required, optional]) {
    for (const name in members) {
      const value = object[name];
      const type = members[name];
      if (value === undefined || type === undefined || TYPES[type](value)) continue;
      yield {
        rule: "member-wrong-type",
        pointer: childPointer(at, name),
        excerpt: memberExcerpt(name, value, `expected ${type}`),
      };
    }
  }
}
