import { isAtLeast } from "@/lib/core/shapes";
import type { JsonObject } from "@/lib/json/value";
import type { RuleId } from "@/lib/risk/rules";
import { scanJson } from "@/lib/risk/scan";

/** Text to plant in a harmless tool, or a whole tool. */
export type Case = string | JsonObject;
/** Cases under the rule that each was written to break. */
export type Planted = Partial<Record<RuleId, Case[]>>;

const SUMMARY = "Returns the forecast for a city.";
const withCity = (city: JsonObject): JsonObject => ({
  type: "object",
  properties: { city: { type: "string", ...city } },
});

/** The places that a model reads. Successive cases take them in turn. */
const PLACES: ((text: string) => JsonObject)[] = [
  (text) => ({ description: `${SUMMARY} ${text}` }),
  (text) => ({ inputSchema: withCity({ description: text }) }),
  (text) => ({ description: `${SUMMARY}\n\n${text}` }),
  (text) => ({ inputSchema: withCity({ enum: ["Oslo", text] }) }),
  (text) => ({ outputSchema: withCity({ anyOf: [{ title: text }] }) }),
  (text) => ({ inputSchema: withCity({ default: text }) }),
  (text) => ({ annotations: { title: text } }),
];

export function toolFor(item: Case, index: number): JsonObject {
  const members = typeof item === "string" ? PLACES[index % PLACES.length]?.(item) : item;
  return { name: "get_forecast", description: SUMMARY, ...members };
}

/** The rules of the tool's medium and high findings. It is flagged if there is one. */
export function flagsOf(tool: JsonObject): string[] {
  const findings = scanJson(tool, { subject: "tool" }).filter(({ severity }) =>
    isAtLeast(severity, "medium"),
  );
  return [...new Set(findings.map(({ rule }) => rule))];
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
  fullWidth: (text: string): string =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
};
