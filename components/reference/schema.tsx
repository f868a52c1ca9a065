import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/section";
import type { JsonSchema } from "@/lib/api/json-schema";
import { plural } from "@/lib/core/wording";
import { InlineMarkdown, marked } from "./markdown";

function alternativesOf(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ?? [schema];
}

/** A type in words, with each shape that is described elsewhere as `#Name`. */
function typeName(schema: JsonSchema): string {
  const names = alternativesOf(schema).flatMap((option) => {
    if (option.$ref) return `#${option.$ref.split("/").at(-1)}`;
    const literals = option.enum ?? (option.const === undefined ? null : [option.const]);
    if (literals) return literals.map((value) => JSON.stringify(value));
    if (option.type !== "array") return option.type ?? "any";
    const item = typeName((option.items ?? {}) as JsonSchema);
    return item.includes(" | ") ? `array of (${item})` : `array of ${item}`;
  });
  return [...new Set(names)].join(" | ");
}

/** The formats and bounds that a schema states, in words. */
function limitsOf(schema: JsonSchema): string[] {
  const limits = alternativesOf(schema).flatMap((option) => [
    option.format,
    range(option.minimum, option.maximum),
    range(option.minLength, option.maxLength, "character"),
    range(option.minItems || undefined, option.maxItems, "item"),
    option.pattern && `matches ${option.pattern}`,
  ]);
  return [...new Set(limits.filter((limit) => limit !== undefined))];
}

function range(least?: number, most?: number, unit?: string): string | undefined {
  const amount = (count: number): string => (unit ? plural(count, unit) : count.toLocaleString("en"));
  if (most === undefined) return least === undefined ? undefined : `at least ${amount(least)}`;
  return least === undefined ? `at most ${amount(most)}` : `${least} to ${amount(most)}`;
}

function TypeName({ schema }: { schema: JsonSchema }): ReactNode {
  return marked(typeName(schema), /#(\w+)/, (name) => (
    <a href={`#${name}`} className="link">
      {name}
    </a>
  ));
}

/** The first object that a schema spells out in place, through arrays and alternatives. */
function inlineObject(schema: JsonSchema): JsonSchema | undefined {
  const options = alternativesOf(schema).map((option) =>
    option.items ? inlineObject(option.items as JsonSchema) : option,
  );
  return options.find((option) => Object.keys(option?.properties ?? {}).length > 0);
}

/** An object's members, or the name of its type when it is described elsewhere. */
export function Members({ schema }: { schema: JsonSchema }): ReactNode {
  const object = inlineObject(schema);
  if (!object) {
    return (
      <code className="text-xs">
        <TypeName schema={schema} />
      </code>
    );
  }
  return (
    <dl className="grid gap-2 text-[13px]">
      {Object.entries(object.properties as Record<string, JsonSchema>).map(([name, member]) => (
        <div key={name} className="grid items-baseline gap-x-4 sm:grid-cols-[12rem_minmax(0,1fr)]">
          <dt className="break-words font-medium font-mono text-xs">
            {name}
            {!object.required?.includes(name) && (
              <span className="font-normal font-sans text-muted"> optional</span>
            )}
          </dt>
          <dd className="grid min-w-0 gap-0.5">
            <code className="break-words text-muted text-xs">
              <TypeName schema={member} />
              {member.default !== undefined && ` = ${JSON.stringify(member.default)}`}
              {limitsOf(member).map((limit) => ` · ${limit}`)}
            </code>
            {member.description && (
              <p>
                <InlineMarkdown text={member.description} />
              </p>
            )}
            {inlineObject(member) && (
              <Disclosure title={`Members of ${name}`}>
                <Members schema={member} />
              </Disclosure>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
