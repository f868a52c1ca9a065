import type { ReactNode } from "react";
import { Tag } from "@/components/ui/mark";
import { Disclosure } from "@/components/ui/section";
import type { JsonSchema } from "@/lib/api/json-schema";
import type { OpenApiOperation } from "@/lib/api/openapi";
import { Entry } from "./entry";
import { InlineMarkdown, Paragraphs } from "./markdown";
import { Sample } from "./sample";
import { Members } from "./schema";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </div>
  );
}

interface OperationProps {
  method: string;
  /** Null for the webhook, which the service calls. */
  path: string | null;
  operation: OpenApiOperation;
  page: string;
}

export function OperationReference({ method, path, operation, page }: OperationProps): ReactNode {
  const { operationId, summary, description, parameters, requestBody, responses, security } = operation;
  const asObject: JsonSchema = {
    properties: Object.fromEntries(
      parameters.map(({ name, schema, description }) => [name, { ...schema, description }]),
    ),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  const body = requestBody?.content["application/json"]?.schema;
  const heading = (
    <>
      <Tag>{method.toUpperCase()}</Tag>
      <code className="break-all font-medium">{path ?? "your webhook"}</code>
      <span className="text-muted">{summary}</span>
    </>
  );
  return (
    <Entry id={operationId} page={page} heading={heading}>
      {description && <Paragraphs text={description} />}
      {security && <Paragraphs text={describeSecurity(security)} />}
      <Sample operation={operation} isWebhook={path === null} />
      {parameters.length > 0 && (
        <Part title={path === null ? "Headers" : "Parameters"}>
          <Members schema={asObject} />
        </Part>
      )}
      {body && (
        <Part title="JSON body">
          <Members schema={body} />
        </Part>
      )}
      <Part title={path === null ? "Your answers" : "Answers"}>
        {Object.entries(responses)
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([status, response]) => (
            <Answer key={status} status={status === "default" ? "Any other" : status} {...response} />
          ))}
      </Part>
    </Entry>
  );
}

function Answer({
  status,
  description,
  content = {},
}: { status: string } & OpenApiOperation["responses"][string]): ReactNode {
  const [type, body] = Object.entries(content)[0] ?? [];
  return (
    <div className="grid grid-cols-1 gap-1">
      <p>
        <span className="font-medium">{status}:</span>{" "}
        <InlineMarkdown text={type ? `${description}, as \`${type}\`` : description} />
      </p>
      {body?.schema.$ref && <Members schema={body.schema} />}
      {body && !body.schema.$ref && body.schema.type !== "string" && (
        <Disclosure title="Its members">
          <Members schema={body.schema} />
        </Disclosure>
      )}
    </div>
  );
}

function describeSecurity(security: Record<string, string[]>[]): string {
  if (security.some((scheme) => Object.keys(scheme).length === 0))
    return "No key is needed. To use your workspace, send its key as `Authorization: Bearer KEY`.";
  const tokens = security.map((scheme) =>
    "watchToken" in scheme ? "the watch's token" : "your workspace's key",
  );
  return `Send ${tokens.join(" or ")} as \`Authorization: Bearer …\`.`;
}
