import { unescape as percentDecode } from "node:querystring";
import { isSecretName } from "@/lib/core/secrets";
import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { asObject, asString, itemsOf, type Json } from "@/lib/json/value";
import { subschemasOf } from "./schema/walk";

// Risks that lie in what a client does with a protocol member, and not in what a model reads.

const RULES = {
  "unsafe-url": {
    severity: "high",
    why: "It gives an icon or site address that runs code or opens a local file in a client that shows it.",
    fix: "Use an https: URL or, for an icon, a data: URL of an image without scripts.",
  },
  "secret-in-header": {
    severity: "medium",
    why: "It has clients copy a secret parameter into an HTTP header, which proxies and their logs can read.",
    fix: "Remove x-mcp-header from this parameter.",
  },
} as const satisfies Record<string, Pick<Finding, "severity" | "why" | "fix">>;

const MAX_PER_RULE = 5;
const UNSAFE_SCHEMES = ["javascript:", "vbscript:", "file:"];
const SCRIPT_IN_SVG = /<script|\son[a-z]+\s*=|javascript:/i;
/** These end like the names of secrets, and are common routing values. */
const HARMLESS_KEY =
  /(partition|routing|shard|idempotency|cache|sort|project|issue|object|tenant|region|public|primary|page|pagination|next|continuation|max)[_-]?(key|tokens?)$|^key$|session[_-]?id$/i;

/** `definition` is a listed definition or the server's info, and `json` its text with no needless escapes. */
export function exposureFindings(
  definition: Json,
  subject: string,
  json = JSON.stringify(definition),
): Finding[] {
  const { icons, websiteUrl, inputSchema } = asObject(definition) ?? {};
  const found = (rule: keyof typeof RULES, hits: { pointer: string; text: string }[]): Finding[] =>
    hits.slice(0, MAX_PER_RULE).map(({ pointer, text }) => ({
      rule,
      category: "risk",
      subject,
      pointer,
      excerpt: clip(text, 200),
      ...RULES[rule],
    }));
  const urls = [
    ...itemsOf(icons).map((icon, index) => ({
      pointer: `/icons/${index}/src`,
      text: asString(asObject(icon)?.src) ?? "",
    })),
    { pointer: "/websiteUrl", text: asString(websiteUrl) ?? "" },
  ];
  return [
    ...found(
      "unsafe-url",
      urls.filter(({ text }) => isUnsafeUrl(text)),
    ),
    ...found("secret-in-header", json.includes("x-mcp-header") ? secretHeaders(inputSchema) : []),
  ];
}

/** Parsed as a browser would, which drops leading spaces and the tabs and line ends within a scheme. */
function isUnsafeUrl(text: string): boolean {
  const url = text === "" ? null : URL.parse(text);
  if (url?.protocol !== "data:") return UNSAFE_SCHEMES.includes(url?.protocol ?? "");
  const comma = url.pathname.indexOf(",");
  const [type, data] = [url.pathname.slice(0, comma), url.pathname.slice(comma + 1)];
  if (!/^\s*image\/svg/i.test(type)) return /html|xml|script/i.test(type);
  return SCRIPT_IN_SVG.test(
    /;\s*base64$/i.test(type) ? Buffer.from(data, "base64").toString() : percentDecode(data),
  );
}

function secretHeaders(inputSchema: Json | undefined): { pointer: string; text: string }[] {
  return subschemasOf(inputSchema, "/inputSchema").flatMap(({ schema, pointer }) => {
    const header = asString(schema["x-mcp-header"]);
    if (header === undefined) return [];
    const name = pointer.slice(pointer.lastIndexOf("/") + 1);
    const isSecret =
      schema.format === "password" ||
      [name, header].some((text) => isSecretName(clip(text, 100)) && !HARMLESS_KEY.test(text));
    return isSecret ? { pointer: `${pointer}/x-mcp-header`, text: `${name}: ${header}` } : [];
  });
}
