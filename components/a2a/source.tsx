import type { ReactNode } from "react";
import { Certificate } from "@/components/ui/certificate";
import { Hash } from "@/components/ui/copyable";
import { JsonViewer } from "@/components/ui/json-viewer";
import { TagsFact } from "@/components/ui/mark";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { Disclosure, Fact, Facts, Section } from "@/components/ui/section";
import { plural } from "@/lib/core/wording";
import type { A2aResult, Attempt } from "@/lib/subjects/a2a/result";

function Attempts({ attempts }: { attempts: Attempt[] }): ReactNode {
  return (
    <Disclosure title="Where we looked" note={plural(attempts.length, "address", "addresses")}>
      <ol className="grid gap-1 text-xs">
        {attempts.map(({ url, outcome }) => (
          <li key={url} className="flex flex-wrap gap-x-3">
            <RemoteText mono>{url}</RemoteText>
            <span className="text-muted">
              <RemoteText>{outcome}</RemoteText>
            </span>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

export function Source({ result }: { result: A2aResult }): ReactNode {
  const { cardUrl, specVersion, hybrid, capabilities, defaultInputModes, defaultOutputModes, attempts } =
    result;
  const extensions = result.extensions.map(
    ({ uri, required }) => `${uri ?? "no URI"}${required ? " (required)" : ""}`,
  );
  return (
    <Section title="Card and fingerprints">
      <div className="card flex flex-col gap-3 p-4">
        <Facts>
          <Fact label="Read from">{cardUrl && <RemoteLink href={cardUrl} />}</Fact>
          <Fact label="A2A version">
            {hybrid ? `${specVersion}, with the older members too` : specVersion}
          </Fact>
          <TagsFact label="Capabilities" values={capabilities} />
          <TagsFact label="Extensions" values={extensions} />
          <TagsFact label="Takes" values={defaultInputModes} />
          <TagsFact label="Gives" values={defaultOutputModes} />
          <Fact label="SHA-256 of the bytes">
            <Hash value={result.cardSha256} label="the card's hash" />
          </Fact>
          <Fact label="Canonical SHA-256">
            {result.canonicalSha256 && <Hash value={result.canonicalSha256} label="the canonical hash" />}
          </Fact>
        </Facts>
        {result.tls && <Certificate tls={result.tls} />}
        {attempts.length > 1 && <Attempts attempts={attempts} />}
        <JsonViewer title="The card" value={result.card} pointer="/card" />
      </div>
    </Section>
  );
}
