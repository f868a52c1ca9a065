import { Fingerprint } from "lucide-react";
import type { ReactNode } from "react";
import { fitting, SHARES } from "@/components/ui/budget";
import { CheckList } from "@/components/ui/checks";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import type { Check, CheckStatus } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import { type IdentityResult, leadsBackToDid } from "@/lib/subjects/did/result";
import { KeyNode } from "./key-node";
import { MapNode } from "./node";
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
  const cause =
    status === "FAIL" || status === "WARN" ? checks.find((check) => check.status === status) : undefined;
  const glance = (
    <>
      <span>{SOURCES[result.source]}</span>
      {result.trustLevel && (
        <span>
          Claims trust level <RemoteText>{clip(result.trustLevel, 20)}</RemoteText>
        </span>
      )}
    </>
  );
  return (
    <MapNode icon={Fingerprint} title={result.did} status={status} glance={glance} cause={cause?.detail}>
      <div className="-my-2.5">
        <CheckList checks={checks} />
      </div>
    </MapNode>
  );
}

interface BranchProps<Item> {
  noun: "key" | "service";
  items: Item[];
  children(item: Item): ReactNode;
}

function Branch<Item>({ noun, items, children }: BranchProps<Item>): ReactNode {
  const shown = fitting(items, SHARES.list);
  return (
    <div className="map-branch">
      <h3 className="caption">{plural(items.length, noun)}</h3>
      <ul>{shown.map(children)}</ul>
      {items.length > shown.length && (
        <Omitted
          what={plural(items.length - shown.length, `more ${noun}`)}
          pointer={`/${noun}s`}
          start={shown.length}
        />
      )}
    </div>
  );
}

export function IdentityMap({ result }: { result: IdentityResult }): ReactNode {
  const { did, keys, services } = result;
  const isUnlinked = ({ link }: (typeof services)[number]): boolean => link !== null && !leadsBackToDid(link);
  return (
    <section aria-label="Map" className="map mt-2">
      <DidNode result={result} />
      <div className="map-branches">
        <Branch noun="key" items={keys}>
          {(key) => (
            <li key={key.pointer}>
              <KeyNode item={key} did={did} />
            </li>
          )}
        </Branch>
        <Branch noun="service" items={services}>
          {(service) => (
            <li
              key={`${service.pointer} ${service.type} ${service.endpoint}`}
              data-unlinked={isUnlinked(service) || undefined}
            >
              <ServiceNode item={service} did={did} />
            </li>
          )}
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
