import type { Sample } from "./sample";

export const VARIABLE = /\$([A-Z_]+)/g;

const LINE_LENGTH = 72;

/** One word for a POSIX shell, in which only the variables are expanded. */
function quote(word: string): string {
  if (word.includes("$") && !/["\\`!]/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", String.raw`'\''`).replace(VARIABLE, `'"$&"'`)}'`;
}

/** JSON with each object or array on one line if it fits there. */
export function formatJson(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isArray = Array.isArray(value);
  const [open, close] = isArray ? "[]" : "{}";
  const parts = Object.entries(value).map(
    ([name, member]) => (isArray ? "" : `${JSON.stringify(name)}: `) + formatJson(member, inner),
  );
  const line = `${open}${parts.join(", ")}${close}`;
  if (line.length <= LINE_LENGTH) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** The command that sends a sample to `route`, such as `GET /api/health`. */
export function curlOf(base: string, route: string, { id = "", query, headers, body }: Sample): string {
  const [method, path = ""] = route.split(" ");
  const implied = body === undefined ? "GET" : "POST";
  const verb = method === implied ? "" : `-X ${method} `;
  const sent = { ...headers, ...(body !== undefined && { "Content-Type": "application/json" }) };
  return [
    `curl ${query ? "-G " : verb}${quote(base + path.replace("{id}", id))}`,
    ...Object.entries(query ?? {}).map(([name, value]) => `--data-urlencode ${quote(`${name}=${value}`)}`),
    ...Object.entries(sent).map(([name, value]) => `-H ${quote(`${name}: ${value}`)}`),
    ...(body === undefined ? [] : [`-d ${quote(formatJson(body, "  "))}`]),
  ].join(" \\\n  ");
}
