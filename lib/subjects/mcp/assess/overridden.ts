import { visit } from "jsonc-parser";
import type { Finding } from "@/lib/core/shapes";
import { type JsonPath, toPointer } from "@/lib/json/pointer";
import { scanJson } from "@/lib/risk/scan";
import type { Definition } from "../definition";

/**
 * Risks in strings that a later duplicate member overrides. `JSON.parse` never shows them, but a client
 * that keeps the first duplicate hands them to its model.
 */
export function scanOverridden({ text, value, duplicates }: Definition, subject: string): Finding[] {
  if (duplicates.length === 0) return [];
  const seen = new Set<string>();
  eachString(JSON.stringify(value), (string) => seen.add(string));
  const findings: Finding[] = [];
  eachString(text, (string, path) => {
    if (seen.has(string)) return;
    seen.add(string);
    // A span would point into the surviving value, which is another string.
    for (const { span: _span, why, ...finding } of scanJson(string, { subject })) {
      const hidden = `${why} It is in a member that a later duplicate overrides.`;
      findings.push({ ...finding, pointer: toPointer(path()), why: hidden });
    }
  });
  return findings;
}

function eachString(text: string, onString: (string: string, path: () => JsonPath) => void): void {
  const onToken = (
    token: unknown,
    ...[, , , , path]: [number, number, number, number, () => JsonPath]
  ): void => {
    if (typeof token === "string") onString(token, path);
  };
  visit(text, { onObjectProperty: onToken, onLiteralValue: onToken });
}
