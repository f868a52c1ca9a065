import type { ReactNode } from "react";
import { Certificate } from "@/components/ui/certificate";
import { Hash } from "@/components/ui/copyable";
import { JsonViewer } from "@/components/ui/json-viewer";
import { Tags, TagsFact } from "@/components/ui/mark";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { Fact, Facts, Section } from "@/components/ui/section";
import { stringsOf } from "@/lib/json/value";
import type { McpMode } from "@/lib/subjects/mcp/capture/types";
import type { McpResult } from "@/lib/subjects/mcp/result";
import { Transcript } from "./transcript";

const TRANSPORTS: Record<McpMode, string> = {
  STATELESS: "Streamable HTTP, stateless",
  SESSION: "Streamable HTTP, with a handshake",
  SSE: "HTTP+SSE",
  STDIO: "Standard input and output",
  OFFLINE: "None: the list was read offline",
};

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
          <TagsFact label="Also supports" values={otherVersions} />
          <TagsFact label="Capabilities" values={declared} />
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
