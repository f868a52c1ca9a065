import { Fingerprint } from "lucide-react";
import type { ReactNode } from "react";
import { CheckList } from "@/components/ui/checks";
import { Hash } from "@/components/ui/copyable";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import type { Check, CheckStatus } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import { type IdentityResult, runsBack } from "@/lib/identity/result";
import { KeyNode } from "./key-node";
import { Detail, MapNode } from "./node";
import { ServiceNode } from "./service-node";
import "./map.css";

const SOURCES: Record<IdentityResult["source"], string> = {
  identifier: "Derived from the DID",
  web: "Served by its own domain",
  registry: "From a registry",
  supplied: "Pasted, not resolved",
};

/** The checks that are about the DID itself, and not about one of its keys or services. */
const OWN_CHECKS = ["resolution", "document", "trust"];

function statusOf(checks: Check[]): CheckStatus {
  const worst = (["FAIL", "WARN"] as const).find((status) => checks.some((check) => check.status === status));
  return worst ?? checks[0]?.status ?? "SKIP";
}

function DidNode({ result }: { result: IdentityResult }): ReactNode {
  const checks = result.checks.filter(({ id }) => OWN_CHECKS.includes(id));
  const status = statusOf(checks);
  const cause = (status === "FAIL" || status === "WARN") && checks.find((check) => check.status === status);
  const glance = (
    <>
      <span>{SOURCES[result.source]}</span>
      {result.trustLevel && (
        <span>
          Claims trust level <RemoteText>{clip(result.trustLevel, 20)}</RemoteText>
        </span>
      )}
      {cause && (
        <span className="w-full text-ink">
          <RemoteText>{clip(cause.detail, 200)}</RemoteText>
        </span>
      )}
    </>
  );
  return (
    <MapNode icon={Fingerprint} title={result.did} status={status} glance={glance}>
      <Detail label="DID">
        <Hash value={result.did} label="the DID" />
      </Detail>
      <Detail label="Document">{result.documentUrl && <RemoteLink href={result.documentUrl} />}</Detail>
      <div className="-mb-2.5 border-t">
        <CheckList checks={checks} />
      </div>
    </MapNode>
  );
}

function Branch({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="map-branch">
      <h3 className="caption">{title}</h3>
      <ul>{children}</ul>
    </div>
  );
}

export function IdentityMap({ result }: { result: IdentityResult }): ReactNode {
  const { did, keys, services } = result;
  const isUnlinked = ({ link }: (typeof services)[number]): boolean => link !== null && !runsBack(link);
  return (
    <section aria-label="Map" className="map mt-2">
      <DidNode result={result} />
      <div className="map-branches">
        <Branch title={plural(keys.length, "key")}>
          {keys.map((key) => (
            <li key={key.pointer}>
              <KeyNode item={key} did={did} />
            </li>
          ))}
        </Branch>
        <Branch title={plural(services.length, "service")}>
          {services.map((service) => (
            <li
              key={`${service.pointer} ${service.type} ${service.endpoint}`}
              data-unlinked={isUnlinked(service) || undefined}
            >
              <ServiceNode item={service} did={did} />
            </li>
          ))}
        </Branch>
      </div>
      {services.some(isUnlinked) && (
        <p className="mt-2.5 text-muted text-xs">
          A dashed box is an endpoint that was not shown to lead back to this DID.
        </p>
      )}
    </section>
  );
}
