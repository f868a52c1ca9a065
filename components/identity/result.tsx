import type { ReactNode } from "react";
import { Hash } from "@/components/ui/copyable";
import { Inspection } from "@/components/ui/inspection";
import { JsonViewer } from "@/components/ui/json-viewer";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { Fact, Facts, Section } from "@/components/ui/section";
import { valueAt } from "@/lib/json/pointer";
import type { IdentityInspection } from "@/lib/operations/identity";
import { IdentityMap } from "./map";

export function IdentityResultView({ result }: { result: IdentityInspection }): ReactNode {
  return (
    <Inspection
      result={result}
      sourceOf={({ pointer }) => valueAt(result.document, pointer)}
      overview={<IdentityMap result={result} />}
      sections={{ "Where a message would go": true, Document: true }}
    >
      <Section title="Where a message would go" note="Over ANP. None was sent.">
        <p className="card px-4 py-3 text-[13px] leading-5">
          <RemoteText>{result.messaging.statement}</RemoteText>
        </p>
      </Section>
      <Section title="Document">
        <div className="card flex flex-col gap-3 p-4">
          <Facts>
            <Fact label="DID">
              <Hash value={result.did} label="the DID" />
            </Fact>
            <Fact label="Read from">{result.documentUrl && <RemoteLink href={result.documentUrl} />}</Fact>
          </Facts>
          <JsonViewer title="The document" value={result.document} pointer="/document" />
        </div>
      </Section>
    </Inspection>
  );
}
