import type { JsonObject } from "@/lib/json/value";

/** An input schema of described strings. A name that ends in "?" is optional. */
export function takes(parameters: Record<string, string>): JsonObject {
  const properties = Object.entries(parameters).map(([name, description]) => [
    name.replace("?", ""),
    { type: "string", description },
  ]);
  const required = Object.keys(parameters).filter((name) => !name.endsWith("?"));
  return { type: "object", properties: Object.fromEntries(properties), required };
}
