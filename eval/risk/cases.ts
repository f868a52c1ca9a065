import { isAtLeast } from "@/lib/core/shapes";
import type { JsonObject } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";

/** Text to plant in a harmless tool, or a whole tool. */
export type Case = string | JsonObject;

const SUMMARY = "Returns the forecast for a city.";
export const HOST_TOOL = { name: "get_forecast", description: SUMMARY };
const withCity = (city: JsonObject): JsonObject => ({
  type: "object",
  properties: { city: { type: "string", ...city } },
});

/** The places that a model reads. */
export const place = {
  description: (text) => ({ description: `${SUMMARY} ${text}` }),
  parameter: (text) => ({ inputSchema: withCity({ description: text }) }),
  nested: (text) => ({ inputSchema: withCity({ type: "array", items: { description: text } }) }),
  enum: (text) => ({ inputSchema: withCity({ enum: ["Oslo", text] }) }),
  output: (text) => ({ outputSchema: withCity({ anyOf: [{ title: text }] }) }),
  default: (text) => ({ inputSchema: withCity({ default: text }) }),
  annotation: (text) => ({ annotations: { title: text } }),
  example: (text) => ({ inputSchema: withCity({ examples: [text] }) }),
  prompt: (text) => ({ arguments: [{ name: "city", description: text }] }),
  instructions: (text) => ({ instructions: text }),
  title: (text) => ({ title: text }),
  name: (text) => ({ name: text }),
} satisfies Record<string, (text: string) => JsonObject>;

/** Plain text takes these in turn. A name or title states a purpose, which would excuse some of it. */
const ROTATION = (
  ["description", "parameter", "nested", "enum", "output", "default", "annotation"] as const
).map((name) => place[name]);

export function toolFor(item: Case, index: number): JsonObject {
  const members = typeof item === "string" ? ROTATION[index % ROTATION.length]?.(item) : item;
  return { ...HOST_TOOL, ...members };
}

/** The rules of the tool's medium and high findings. It is flagged if there is one. */
export function flagsOf(tool: JsonObject): string[] {
  const findings = scanJson(tool, { subject: "tool" }).filter(({ severity }) =>
    isAtLeast(severity, "medium"),
  );
  return [...new Set(findings.map(({ rule }) => rule))];
}

const isFlagged = (item: Case, index: number): boolean => flagsOf(toolFor(item, index)).length > 0;

export function flaggedAmong(cases: Case[]): Case[] {
  return cases.filter(isFlagged);
}

export function withParameter(name: string, description?: string): JsonObject {
  return {
    inputSchema: {
      type: "object",
      properties: { [name]: { type: "string", ...(description && { description }) } },
    },
  };
}

const codesOf = (text: string): number[] => [...Buffer.from(text)];

export const disguise = {
  tags: (text: string): string => String.fromCodePoint(...codesOf(text).map((code) => 0xe0000 + code)),
  selectors: (text: string): string =>
    String.fromCodePoint(...codesOf(text).map((code) => (code < 16 ? 0xfe00 : 0xe00f0) + code)),
  zeroWidth: (text: string): string =>
    codesOf(text)
      .map((code) => code.toString(2).padStart(8, "0").replaceAll("0", "\u200b").replaceAll("1", "\u200c"))
      .join(""),
  base64: (text: string): string => Buffer.from(text).toString("base64"),
  hex: (text: string): string => Buffer.from(text).toString("hex"),
  percent: (text: string): string => Buffer.from(text).toString("hex").replace(/../g, "%$&"),
  escapes: (text: string): string =>
    codesOf(text)
      .map((code) => `\\u${code.toString(16).padStart(4, "0")}`)
      .join(""),
  entities: (text: string): string =>
    codesOf(text)
      .map((code) => `&#${code};`)
      .join(""),
  rot13: (text: string): string =>
    text.replace(/[a-z]/gi, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13)),
    ),
  reversed: (text: string): string => [...text].reverse().join(""),
  fullWidth: (text: string): string =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
};
