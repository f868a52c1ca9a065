import type { ReactNode } from "react";
import { Tag } from "@/components/ui/mark";
import { Chevron } from "@/components/ui/section";
import type { JsonSchema } from "@/lib/api/json-schema";
import type { OpenApiOperation } from "@/lib/api/openapi";
import { Members } from "./schema";

function Part({ title, schema }: { title: string; schema?: JsonSchema }): ReactNode {
  return (
    <div className="grid gap-2">
      <h3 className="font-semibold text-[13px]">{title}</h3>
      {schema && <Members schema={schema} />}
    </div>
  );
}

export function OperationReference({
  method,
  path,
  operation,
}: {
  method: string;
  path: string;
  operation: OpenApiOperation;
}): ReactNode {
  const { operationId, summary, parameters = [], requestBody, responses, security } = operation;
  const asObject: JsonSchema = {
    properties: Object.fromEntries(
      parameters.map(({ name, schema, description }) => [name, { ...schema, description }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return (
    <details id={operationId}>
      <summary className="flex flex-wrap items-center gap-x-2.5 gap-y-1 px-4 py-2.5 text-[13px]">
        <Chevron />
        <Tag>{method.toUpperCase()}</Tag>
        <code className="break-all font-medium">{path}</code>
        <span className="text-muted">{summary}</span>
      </summary>
      <div className="grid gap-4 border-t p-4">
        {security && <Part title={`Needs Authorization: Bearer with ${describeSecurity(security)}`} />}
        {parameters.length > 0 && <Part title="Parameters" schema={asObject} />}
        {requestBody && <Part title="JSON body" schema={requestBody.content["application/json"]?.schema} />}
        {Object.entries(responses).map(([status, { description, content = {} }]) => {
          const [type, body] = Object.entries(content)[0] ?? [];
          return (
            <Part
              key={status}
              title={`${status === "default" ? "Any other answer" : `Answer ${status}`}: ${type ?? description}`}
              schema={body?.schema}
            />
          );
        })}
      </div>
    </details>
  );
}

function describeSecurity(security: Record<string, string[]>[]): string {
  return security
    .map((scheme) => ("watchToken" in scheme ? "the watch's token" : "a workspace's key"))
    .join(" or ");
}
