import type { ReactNode } from "react";
import { fitting, SHARES } from "@/components/ui/budget";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import { clip, plural } from "@/lib/core/wording";
import { asObject, asString, itemsOf, type Json, type JsonObject, stringsOf } from "@/lib/json/value";

interface Parameter {
  name: string;
  required: boolean;
  description: string | null;
  type?: string;
}

function typeOf(schema: JsonObject = {}): string {
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array") return `list of ${typeOf(asObject(schema.items))}`;
  const branches = itemsOf(schema.anyOf ?? schema.oneOf).map((branch) => typeOf(asObject(branch)));
  return (
    stringsOf([schema.type].flat()).join(" | ") || branches.join(" | ") || asString(schema.$ref) || "any"
  );
}

/** The top-level properties of an input schema, whatever shape it turns out to have. */
export function parametersOf(inputSchema: Json | undefined): Parameter[] {
  const schema = asObject(inputSchema);
  const required = new Set(stringsOf(schema?.required));
  return Object.entries(asObject(schema?.properties) ?? {}).map(([name, property]) => ({
    name,
    required: required.has(name),
    description: asString(asObject(property)?.description) ?? null,
    type: clip(typeOf(asObject(property))),
  }));
}

export function Parameters({ parameters }: { parameters: readonly Parameter[] }): ReactNode {
  const shown = fitting(parameters, SHARES.nested);
  return (
    <ul className="grid gap-1.5">
      {shown.map(({ name, required, description, type }, index) => (
        <li key={index}>
          <span className="flex flex-wrap items-baseline gap-x-2">
            <span className="font-medium">
              <RemoteText mono>{name}</RemoteText>
            </span>
            {type && (
              <span className="text-muted">
                <RemoteText mono>{type}</RemoteText>
              </span>
            )}
            {required && <span className="text-accent text-xs">required</span>}
          </span>
          {description && (
            <span className="text-muted">
              <RemoteText block>{description}</RemoteText>
            </span>
          )}
        </li>
      ))}
      {parameters.length > shown.length && (
        <li>
          <Omitted what={plural(parameters.length - shown.length, "more parameter")} />
        </li>
      )}
    </ul>
  );
}
