import type { ReactNode } from "react";
import { Inspection } from "@/components/ui/inspection";
import { JsonViewer } from "@/components/ui/json-viewer";
import { RemoteText } from "@/components/ui/remote-text";
import { Section } from "@/components/ui/section";
import { valueAt } from "@/lib/json/pointer";
import type { IdentityInspection } from "@/lib/operations/identity";
import { IdentityMap } from "./map";

export function IdentityResultView({ result }: { result: IdentityInspection }): ReactNode {
  return (
    <Inspection
      result={result}
      sourceOf={({ pointer }) => valueAt(result.document, pointer)}
      overview={<IdentityMap result={result} />}
    >
      <Section title="Where a message would go" note="Over ANP. None was sent.">
        <p className="card px-4 py-3 text-[13px] leading-5">
          <RemoteText>{result.messaging.statement}</RemoteText>
        </p>
      </Section>
      <JsonViewer title="The document" value={result.document} />
    </Inspection>
  );
}
