import { Link2, Server, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { CheckList } from "@/components/ui/checks";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import type { Look } from "@/components/ui/tone";
import { Sentence } from "@/components/ui/verdict";
import { clip } from "@/lib/core/wording";
import {
  type IdentityService,
  type Link,
  leadsBackToDid,
  shortId,
  wasNotContacted,
} from "@/lib/subjects/did/result";
import { Detail, MapNode } from "./node";

const LINK_LOOKS: Record<Link["status"], Look> = {
  SAME_DOMAIN: { tone: "info", word: "Same domain" },
  SIGNED_CARD: { tone: "info", word: "Signed card" },
  DOMAIN_LINKAGE: { tone: "info", word: "Domain linkage" },
  CLAIMED: { tone: "warn", word: "Only claimed" },
  NOT_CHECKED: { tone: "neutral", word: "Link not checked" },
};

const NOT_CONTACTED: Look = { tone: "neutral", word: "Not contacted" };

const INSPECTIONS = { mcp: "MCP inspection", a2a: "card inspection" };

export function ServiceNode({ item, did }: { item: IdentityService; did: string }): ReactNode {
  const { endpoint, link, status, checks, inspection, observationId } = item;
  const cause = status === "PASS" ? undefined : checks.findLast((check) => check.status === status);
  const glance = (
    <>
      {status !== "SKIP" && wasNotContacted(item) && <Mark {...NOT_CONTACTED} />}
      {link && <Mark {...LINK_LOOKS[link.status]} icon={leadsBackToDid(link) ? Link2 : Unlink} />}
      <RemoteText mono>{clip(endpoint ?? shortId(item.id, did), 120)}</RemoteText>
    </>
  );
  return (
    <MapNode
      icon={Server}
      title={item.type || "(no type)"}
      status={status}
      look={status === "SKIP" ? NOT_CONTACTED : undefined}
      glance={glance}
      cause={cause?.detail}
    >
      {inspection && (
        <Detail label={`What the ${INSPECTIONS[inspection.kind]} found`}>
          <Sentence>{inspection.headline}</Sentence>{" "}
          {observationId && (
            <a href={`/observations/${observationId}`} className="link">
              Open the {INSPECTIONS[inspection.kind]}
            </a>
          )}
        </Detail>
      )}
      <Detail label="Does it answer to this DID?">{link && <RemoteText>{link.detail}</RemoteText>}</Detail>
      <Detail label="Id">
        <RemoteText mono>{shortId(item.id, did)}</RemoteText>
      </Detail>
      <div className="-mb-2.5 border-t">
        <CheckList checks={checks} />
      </div>
    </MapNode>
  );
}
