import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/section";
import type { JsonSchema } from "@/lib/api/json-schema";

function alternativesOf(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternativesOf) ?? [schema];
}

function SingleType({ schema }: { schema: JsonSchema }): ReactNode {
  const name = schema.$ref?.split("/").at(-1);
  if (name) {
    return (
      <a href={`#${name}`} className="link">
        {name}
      </a>
    );
  }
  const literals = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (literals) return literals.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type !== "array") return [schema.type ?? "any"].flat().join(" | ");
  return (
    <>
      array of <TypeName schema={(schema.items ?? {}) as JsonSchema} />
    </>
  );
}

export function TypeName({ schema }: { schema: JsonSchema }): ReactNode {
  return alternativesOf(schema).map((alternative, index) => (
    <span key={index}>
      {index > 0 && " | "}
      <SingleType schema={alternative} />
    </span>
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
            </code>
            {member.description}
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
