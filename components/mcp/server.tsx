import type { ReactNode } from "react";
import { Hash } from "@/components/ui/copyable";
import { JsonViewer } from "@/components/ui/json-viewer";
import { Tags } from "@/components/ui/mark";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { Disclosure, Fact, Facts, Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { stringsOf } from "@/lib/json/value";
import type { McpMode } from "@/lib/mcp/capture/types";
import type { McpResult } from "@/lib/mcp/result";
import type { Tls } from "@/lib/net/types";
import { Transcript } from "./transcript";

const TRANSPORTS: Record<McpMode, string> = {
  STATELESS: "Streamable HTTP, stateless",
  SESSION: "Streamable HTTP, with a handshake",
  SSE: "HTTP+SSE",
  STDIO: "Standard input and output",
  OFFLINE: "None: the list was read offline",
};

function Certificate({ tls }: { tls: Tls }): ReactNode {
  return (
    <Disclosure title="TLS certificate" note={tls.protocol}>
      <Facts>
        <Fact label="Subject">{tls.subject && <RemoteText>{tls.subject}</RemoteText>}</Fact>
        <Fact label="Issuer">{tls.issuer && <RemoteText>{tls.issuer}</RemoteText>}</Fact>
        <Fact label="Names">{tls.subjectAltNames.length > 0 && <Tags values={tls.subjectAltNames} />}</Fact>
        <Fact label="Valid">
          <Time iso={tls.validFrom} /> to <Time iso={tls.validTo} />
        </Fact>
        <Fact label="SHA-256">
          <Hash value={tls.fingerprintSha256} label="the certificate's fingerprint" />
        </Fact>
      </Facts>
    </Disclosure>
  );
}

export function Server({ result }: { result: McpResult }): ReactNode {
  const { serverInfo, capabilities, negotiatedVersion, finalUrl, inventoryHash, surfaceHash } = result;
  const identity = stringsOf([serverInfo?.name, serverInfo?.version]).join(" ");
  const otherVersions = result.supportedVersions.filter((version) => version !== negotiatedVersion);
  const declared = Object.keys(capabilities ?? {});
  return (
    <Section title="Server and fingerprints">
      <div className="card flex flex-col gap-3 p-4">
        <Facts>
          <Fact label="Calls itself">{identity && <RemoteText mono>{identity}</RemoteText>}</Fact>
          <Fact label="Redirects to">
            {finalUrl && finalUrl !== result.endpoint && <RemoteLink href={finalUrl} />}
          </Fact>
          <Fact label="Transport">
            {result.mode ? TRANSPORTS[result.mode] : "Not settled before the login"}
          </Fact>
          <Fact label="Protocol version">{negotiatedVersion && <Tags values={[negotiatedVersion]} />}</Fact>
          <Fact label="Also supports">{otherVersions.length > 0 && <Tags values={otherVersions} />}</Fact>
          <Fact label="Capabilities">{declared.length > 0 && <Tags values={declared} />}</Fact>
          <Fact label="Inventory hash">
            {inventoryHash && <Hash value={inventoryHash} label="the inventory hash" />}
          </Fact>
          <Fact label="Surface hash">
            {surfaceHash && <Hash value={surfaceHash} label="the surface hash" />}
          </Fact>
        </Facts>
        {result.tls && <Certificate tls={result.tls} />}
        {result.transcript.length > 0 && <Transcript entries={result.transcript} />}
        {(serverInfo || capabilities) && (
          <JsonViewer title="Self-description" value={{ serverInfo, capabilities }} />
        )}
      </div>
    </Section>
  );
}
