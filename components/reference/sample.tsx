import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import type { OpenApiOperation } from "@/lib/api/openapi";
import { formatJson } from "@/lib/api/samples/curl";
import type { SampleStep } from "@/lib/api/samples/describe";
import { InlineMarkdown } from "./markdown";

function Step({ step }: { step: SampleStep }): ReactNode {
  if (!("run" in step)) return <InlineMarkdown text={`Set \`${step.variable}\` to ${step.meaning}.`} />;
  const settings = Object.entries(step.set).map(
    ([variable, { member, lastSegment }]) =>
      `\`${variable}\` to ${lastSegment ? "the last segment of " : ""}\`${member}\``,
  );
  return (
    <>
      Run the sample of{" "}
      <a href={`#${step.operationId}`} className="link">
        {step.run}
      </a>
      .{settings.length > 0 && <InlineMarkdown text={` From its answer, set ${settings.join(" and ")}.`} />}
    </>
  );
}

function Code({ label, text, copy }: { label: string; text: string; copy?: string }): ReactNode {
  return (
    <figure aria-label={label} className="grid grid-cols-1 gap-1">
      <figcaption className="caption">{label}</figcaption>
      <div className="flex items-start gap-2 rounded-md border bg-sunken py-1 pr-1 pl-3">
        <pre className="min-w-0 grow whitespace-pre-wrap py-1 text-xs">{text}</pre>
        {copy && <CopyButton text={text} label={copy} />}
      </div>
    </figure>
  );
}

/** The command, what to do before it, and what comes back. */
export function Sample({
  operation,
  isWebhook,
}: {
  operation: OpenApiOperation;
  isWebhook: boolean;
}): ReactNode {
  const { operationId, responses, "x-codeSamples": [command] = [], "x-sample": sample } = operation;
  if (!command || !sample) return null;
  const { before, answer = "(no body)" } = sample;
  return (
    <>
      {before.length > 0 && (
        <div className="grid gap-1">
          <p className="caption">Before the sample</p>
          <ol className="grid list-decimal gap-1 pl-5">
            {before.map((step) => (
              <li key={"run" in step ? step.run : step.variable}>
                <Step step={step} />
              </li>
            ))}
          </ol>
        </div>
      )}
      <Code label="Sample" text={command.source} copy={`the sample of ${operationId}`} />
      <Code
        label={isWebhook ? "Your webhook receives" : `Its answer: ${Object.keys(responses)[0]}`}
        text={typeof answer === "string" ? answer : formatJson(answer)}
      />
    </>
  );
}
