import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import type { JsonPath } from "@/lib/json/pointer";
import { isObject, type Json } from "@/lib/json/value";
import type { Editor } from "./edit";

/** A `key = value` or a table's header, with its whole path. */
interface Statement {
  path: JsonPath;
  range: [number, number];
  pair?: AST.TOMLKeyValue;
}

export const tomlEditor: Editor = {
  apply(text, { path, members }) {
    const statements = statementsOf(text);
    const inline = statements.find((one) => one.pair && startsWith(path, one.path));
    if (inline?.pair) {
      const value = getStaticTOMLValue(inline.pair.value) as Json;
      const object = path
        .slice(inline.path.length)
        .reduce((within, step) => Reflect.get(within, step), value as object);
      Object.assign(object, members);
      return splice(text, inline.pair.value.range, spell(value));
    }
    // New members go where the entry's first one is, which is in the right table whatever its spelling.
    const first = statements.find(
      (one) => one.pair && startsWith(one.path, path) && tableDepth(one) <= path.length,
    ) as Statement;
    const prefix = path
      .slice(tableDepth(first))
      .map((step) => `${spellKey(String(step))}.`)
      .join("");
    const added = Object.entries(members).flatMap(([name, value]) =>
      value === undefined ? [] : `${prefix}${spellKey(name)} = ${spell(value)}`,
    );
    const isReplaced = (one: Statement): boolean =>
      startsWith(one.path, path) && Object.hasOwn(members, one.path[path.length] ?? "");
    return statements.reduceRight((edited, one) => {
      const kept = isReplaced(one) ? [] : [edited.slice(...one.range)];
      const lines = one === first ? [...added, ...kept] : kept;
      const [start, end] = one.range;
      return splice(
        edited,
        [start, lines.length === 0 && edited[end] === "\n" ? end + 1 : end],
        lines.join("\n"),
      );
    }, text);
  },
  commentsIn: (text) => parseTOML(text).comments.map(({ range }) => text.slice(...range)),
  addComments(text, path, comments) {
    const near = statementsOf(text).find(
      (one) => one.pair && (startsWith(one.path, path) || startsWith(path, one.path)),
    );
    const start = near?.range[0] ?? 0;
    return splice(text, [start, start], `${comments.join("\n")}\n`);
  },
};

function statementsOf(text: string): Statement[] {
  const pairAt = (table: JsonPath, pair: AST.TOMLKeyValue): Statement => ({
    path: [...table, ...getStaticTOMLValue(pair.key)],
    range: pair.range,
    pair,
  });
  return parseTOML(text).body[0].body.flatMap((node): Statement[] => {
    if (node.type === "TOMLKeyValue") return [pairAt([], node)];
    const header: Statement = {
      path: node.resolvedKey,
      range: [node.range[0], text.indexOf("]", node.key.range[1]) + 1],
    };
    return [header, ...node.body.map((pair) => pairAt(node.resolvedKey, pair))];
  });
}

function tableDepth({ path, pair }: Statement): number {
  return path.length - (pair?.key.keys.length ?? 0);
}

function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.length <= path.length && start.every((step, index) => step === path[index]);
}

function splice(text: string, [start, end]: [number, number], replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

function spellKey(name: string): string {
  return /^[\w-]+$/.test(name) ? name : JSON.stringify(name);
}

function spell(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{ ${members.map(([name, member]) => `${spellKey(name)} = ${spell(member)}`).join(", ")} }`;
}
