import type { Metadata } from "next";
import type { ReactNode } from "react";
import { currentCaller, publicUrl } from "@/app/service";
import { OperationReference } from "@/components/reference/operation";
import { Shape } from "@/components/reference/schema";
import { Snippet } from "@/components/ui/copyable";
import { curlCommand } from "@/components/ui/curl";
import { ProblemNotice } from "@/components/ui/notice";
import { PageTitle, Section } from "@/components/ui/section";
import type { OpenApiDocument } from "@/lib/api/openapi";
import { publishedService } from "@/lib/server/bridge";

export const metadata: Metadata = { title: "API reference" };

const DOCUMENT_PATH = "/api/v1/openapi.json";

/** Drawn from the OpenAPI document itself, so that the two cannot differ. */
export default async function ReferencePage(): Promise<ReactNode> {
  const base = publicUrl();
  const answer = await publishedService().handle(
    new Request(new URL(DOCUMENT_PATH, base)),
    await currentCaller(),
  );
  if (!answer.ok) return <ProblemNotice problem={await answer.json()} />;
  const { info, paths, webhooks, components }: OpenApiDocument = await answer.json();
  const entries = [
    ...Object.entries(paths),
    ...Object.values(webhooks).map((item) => ["your webhook", item] as const),
  ].flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ path, method, operation })),
  );
  const topics = [...new Set(entries.flatMap(({ operation }) => operation.tags))];
  return (
    <>
      <PageTitle title="API reference">
        Every check as JSON, with no key needed. {info.description} See also the{" "}
        <a href={DOCUMENT_PATH} className="link">
          OpenAPI 3.1 document
        </a>
        .
      </PageTitle>
      <div className="card grid gap-4 p-4">
        <Snippet
          label="From a script"
          text={curlCommand(`${base}/api/v1/mcp/inspect?endpoint=example.com/mcp`)}
        />
        <Snippet label="From an agent: the same checks as MCP tools" text={`${base}/mcp`} />
        <Snippet
          label="From a README: a badge (for a card, /badge/a2a?url=)"
          text={`${base}/badge/mcp?endpoint=example.com/mcp`}
        />
      </div>
      {topics.map((topic) => (
        <Section key={topic} title={topic}>
          <div className="card divide-y">
            {entries
              .filter(({ operation }) => operation.tags.includes(topic))
              .map((entry) => (
                <OperationReference key={entry.operation.operationId} {...entry} />
              ))}
          </div>
        </Section>
      ))}
      <Section title="Shapes" note="A later release may add members to any of them">
        <div className="card divide-y">
          {Object.entries(components.schemas)
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([name, schema]) => (
              <Shape key={name} name={name} schema={schema} />
            ))}
        </div>
      </Section>
    </>
  );
}
