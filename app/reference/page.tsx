import type { Metadata } from "next";
import type { ReactNode } from "react";
import { currentCaller, publicUrl } from "@/app/service";
import { Entry } from "@/components/reference/entry";
import { Paragraphs } from "@/components/reference/markdown";
import { OpenLinkedEntry } from "@/components/reference/open-linked-entry";
import { OperationReference } from "@/components/reference/operation";
import { Members } from "@/components/reference/schema";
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
    ...Object.values(webhooks).map((item) => [null, item] as const),
  ].flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ path, method, operation })),
  );
  const topics = [...new Set(entries.flatMap(({ operation }) => operation.tags))];
  const page = `${base}/reference`;
  return (
    <>
      <OpenLinkedEntry />
      <PageTitle title="API reference">
        Run any check from a script. Each route has a sample that you can paste into a shell, and all of it is
        in the{" "}
        <a href={DOCUMENT_PATH} className="link">
          OpenAPI 3.1 document
        </a>
        .
      </PageTitle>
      <div className="card grid grid-cols-1 gap-2.5 p-4 text-[13px]">
        <Paragraphs text={info.description} />
      </div>
      <nav aria-label="Topics" className="flex flex-wrap gap-x-4 gap-y-2 text-[13px]">
        {[...topics, "Shapes"].map((topic) => (
          <a key={topic} href={`#${topic.toLowerCase()}`} className="link">
            {topic}
          </a>
        ))}
      </nav>
      {topics.map((topic) => (
        <Section key={topic} id={topic.toLowerCase()} title={topic}>
          <div className="card divide-y">
            {entries
              .filter(({ operation }) => operation.tags.includes(topic))
              .map((entry) => (
                <OperationReference key={entry.operation.operationId} page={page} {...entry} />
              ))}
          </div>
        </Section>
      ))}
      <Section id="shapes" title="Shapes" note="A later release may add members to any of them">
        <div className="card divide-y">
          {Object.entries(components.schemas)
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([name, schema]) => (
              <Entry key={name} id={name} page={page} heading={<code className="font-medium">{name}</code>}>
                <Members schema={schema} />
              </Entry>
            ))}
        </div>
      </Section>
    </>
  );
}
