import { type Format, parseDocument } from "@/lib/clients/document";
import { invalidRequest } from "@/lib/core/problem";
import { sameJson } from "@/lib/drift/equality";
import { type JsonPath, toPointer, valueAt } from "@/lib/json/pointer";
import type { Json, JsonObject } from "@/lib/json/value";
import { jsonEditor } from "./json";
import { tomlEditor } from "./toml";
import { yamlEditor } from "./yaml";

/** Sets members of the object at `path`. One that is undefined is removed. */
export interface Edit {
  path: JsonPath;
  members: Record<string, Json | undefined>;
}

export interface Editor {
  apply(text: string, edit: Edit): string;
  commentsIn(text: string): string[];
  /** Puts comments at the start of the object at `path`. */
  addComments(text: string, path: JsonPath, comments: string[]): string;
}

const EDITORS: Record<Format, Editor> = { JSON: jsonEditor, TOML: tomlEditor, YAML: yamlEditor };

/** Edits a configuration's text and keeps its comments. It throws unless the result means just what was asked. */
export function applyEdit(given: string, format: Format, edit: Edit): string {
  const editor = EDITORS[format];
  const isCrlf = given.includes("\r\n");
  const text = given.replaceAll("\r\n", "\n");
  const expected = parseDocument(text, "The configuration", format);
  const object = valueAt(expected, toPointer(edit.path)) as JsonObject;
  const changed = Object.entries(edit.members).filter(([name, value]) => !sameJson(object[name], value));
  for (const [name, value] of changed) {
    if (value === undefined) delete object[name];
    else object[name] = value;
  }
  try {
    let edited = editor.apply(text, { path: edit.path, members: Object.fromEntries(changed) });
    const lost = lostComments(text, edited, format);
    if (lost.length > 0) edited = editor.addComments(edited, edit.path, lost);
    if (sameJson(parseDocument(edited, "The edit", format), expected))
      return isCrlf ? edited.replaceAll("\n", "\r\n") : edited;
  } catch {
    // The editors' own messages may quote a credential.
  }
  throw invalidRequest(
    "It is written in a way that cannot be edited safely, such as with an alias or a repeated key.",
  );
}

export function lostComments(before: string, after: string, format: Format): string[] {
  const { commentsIn } = EDITORS[format];
  const kept = commentsIn(after).map((comment) => comment.trim());
  return commentsIn(before).filter((comment) => {
    const index = kept.indexOf(comment.trim());
    if (index !== -1) kept.splice(index, 1);
    return index === -1;
  });
}
