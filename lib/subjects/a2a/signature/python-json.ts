import { isObject, type Json } from "@/lib/json/value";

/** How 1 is written: protobuf makes a float of every number, and pydantic keeps integers. */
type WholeNumbers = "1" | "1.0";

/** What `json.dumps(value, separators=(",", ":"), sort_keys=True)` writes, which is not RFC 8785. */
export function pythonJson(value: Json, wholeNumbers: WholeNumbers): string {
  if (typeof value === "string") return pythonString(value);
  if (typeof value === "number") return pythonNumber(value, wholeNumbers);
  if (Array.isArray(value)) return `[${value.map((item) => pythonJson(item, wholeNumbers)).join()}]`;
  if (!isObject(value)) return String(value);
  // The order of UTF-8 bytes is the order of code points.
  const members = Object.entries(value)
    .map(([name, member]) => ({ name, member, bytes: Buffer.from(name) }))
    .sort((a, b) => Buffer.compare(a.bytes, b.bytes))
    .map(({ name, member }) => `${pythonString(name)}:${pythonJson(member, wholeNumbers)}`);
  return `{${members.join()}}`;
}

function pythonString(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function pythonNumber(value: number, wholeNumbers: WholeNumbers): string {
  const size = Math.abs(value);
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return value.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  return Number.isInteger(value) && wholeNumbers === "1.0" ? value.toFixed(1) : String(value);
}
