import { asObject, asString, itemsOf, type Json } from "@/lib/json/value";
import { nameOf } from "@/lib/subjects/mcp/definition";
import type { ItemKind } from "@/lib/subjects/mcp/labels";

/** One of the lists that a server publishes. */
export interface List {
  /** The member of a result that holds it. */
  member: "tools" | "prompts" | "resources" | "resourceTemplates" | "skills";
  method: string;
  kind: ItemKind;
  /** The `notifications/…/list_changed` that may mean a change to it. */
  changesWith: string[];
  /** What requests call an item by. */
  keysOf(item: Json): string[];
}

function urisOf(item: Json): string[] {
  const uri = asString(asObject(item)?.uri);
  return uri === undefined ? [] : [uri];
}

export const TOOLS: List = {
  member: "tools",
  method: "tools/list",
  kind: "tool",
  changesWith: ["tools"],
  keysOf: (item) => [nameOf(item)],
};
export const PROMPTS: List = {
  ...TOOLS,
  member: "prompts",
  method: "prompts/list",
  kind: "prompt",
  changesWith: ["prompts"],
};
export const RESOURCES: List = {
  member: "resources",
  method: "resources/list",
  kind: "resource",
  changesWith: ["resources"],
  keysOf: urisOf,
};
const TEMPLATES: List = {
  member: "resourceTemplates",
  method: "resources/templates/list",
  kind: "resource template",
  changesWith: ["resources"],
  keysOf: () => [],
};
export const SKILLS: List = {
  member: "skills",
  method: "skills/list",
  kind: "skill",
  changesWith: ["skills", "resources"],
  keysOf: (item) => [item, ...itemsOf(asObject(item)?.resources)].flatMap(urisOf),
};

export const LISTS = [TOOLS, PROMPTS, RESOURCES, TEMPLATES, SKILLS];
