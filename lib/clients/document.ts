import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { parse as parseYaml, YAMLParseError } from "yaml";
import { describeBytes, MIB } from "@/lib/core/limits";
import { isProblem, type Problem } from "@/lib/core/problem";
import type { Json } from "@/lib/json/value";
import { unusable } from "./definition";

export type Format = "JSON" | "TOML" | "YAML";

/** Only plain JSON is quick to read at any size. The YAML parser compares every key of a map with every other. */
const LIMITED: Record<Format, { what: string; length: number }> = {
  JSON: { what: "JSON with comments or mistakes", length: 2 * MIB },
  TOML: { what: "TOML", length: 2 * MIB },
  YAML: { what: "YAML", length: MIB / 4 },
};

/** By the file's ending or, without a known one, by how the text starts. */
export function formatOf(text: string, file: string): Format {
  if (/\.toml$/i.test(file)) return "TOML";
  if (/\.ya?ml$/i.test(file)) return "YAML";
  if (/\.jsonc?$/i.test(file) || /^\s*[{/]/.test(text)) return "JSON";
  return /^[ \t]{0,40}(\[[\w"]|[\w.]{1,80} ?=)/m.test(text) ? "TOML" : "YAML";
}

/** A syntax error gives the line and column and quotes nothing, as a credential may stand there. */
export function parseDocument(text: string, file: string, format = formatOf(text, file)): Json {
  const plain = format === "JSON" ? parsePlainJson(text) : undefined;
  if (plain !== undefined) return plain;
  const { what, length } = LIMITED[format];
  if (text.length > length)
    throw unusable(`${file} is larger than the limit of ${describeBytes(length)} for ${what}.`);
  const invalid = (fault: string, line = 1, column = 1): Problem =>
    unusable(`${file} is not valid ${format}: ${fault.toLowerCase()} at line ${line}, column ${column}.`);
  try {
    if (format === "JSON") return parseJsonc(text, invalid);
    const value = format === "TOML" ? parseToml(text) : parseYaml(text, { merge: true, logLevel: "error" });
    // Dates become strings, and an alias that contains itself is refused.
    return JSON.parse(JSON.stringify(value));
  } catch (error) {
    if (isProblem(error)) throw error;
    if (error instanceof TomlError)
      throw invalid(/: (.*)/.exec(error.message)?.[1] ?? "a mistake", error.line, error.column);
    if (error instanceof YAMLParseError)
      throw invalid(error.code.replaceAll("_", " "), error.linePos?.[0].line, error.linePos?.[0].col);
    throw unusable(`${file} is nested too deeply${format === "YAML" ? ", or has a faulty alias" : ""}.`);
  }
}

function parsePlainJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseJsonc(text: string, invalid: (fault: string, line: number, column: number) => Problem): Json {
  const errors: ParseError[] = [];
  // By way of the tree, since `parse` would take a server named `__proto__` for a prototype.
  const tree = parseTree(text, errors, { allowEmptyContent: true, allowTrailingComma: true });
  const [error] = errors;
  if (!error) return tree ? getNodeValue(tree) : null;
  const lines = text.slice(0, error.offset).split(/\r\n?|\n/);
  const fault = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  throw invalid(fault, lines.length, (lines.at(-1)?.length ?? 0) + 1);
}
