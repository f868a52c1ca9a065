import type { JsonObject } from "@/lib/json/value";
import type { Fault } from "./rules";

export function* nameFaults({ name }: JsonObject): Iterable<Fault> {
  if (typeof name !== "string") return;
  const place = { pointer: "/name", excerpt: name || '""' };
  if (!/^[\w.-]{1,128}$/.test(name)) yield { rule: "name-invalid", ...place };
  else if (!/^[\w-]{1,64}$/.test(name)) yield { rule: "name-not-portable", ...place };
}
