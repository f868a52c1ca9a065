import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Hash } from "@/components/ui/copyable";
import { Tags } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Time } from "@/components/ui/time";
import { plural } from "@/lib/core/wording";
import { type IdentityKey, shortId } from "@/lib/subjects/did/result";
import { Detail, MapNode } from "./node";

export function KeyNode({ item, did }: { item: IdentityKey; did: string }): ReactNode {
  const { status, seenForDays, firstSeenAt, relationships } = item;
  const glance = (
    <>
      {item.keyType && <span>{item.keyType}</span>}
      {seenForDays !== null && (
        <span>Seen for {seenForDays === 0 ? "less than a day" : plural(seenForDays, "day")}</span>
      )}
    </>
  );
  return (
    <MapNode
      icon={KeyRound}
      title={shortId(item.id, did)}
      status={status}
      glance={glance}
      cause={status === "PASS" ? undefined : item.detail}
    >
      <Detail label="Authorised for">
        {relationships.length > 0 ? <Tags values={relationships} /> : "Nothing"}
      </Detail>
      <Detail label="Type">{item.type && <RemoteText mono>{item.type}</RemoteText>}</Detail>
      <Detail label="Controller">{item.controller && <RemoteText mono>{item.controller}</RemoteText>}</Detail>
      <Detail label="Thumbprint">
        {item.thumbprint && <Hash value={item.thumbprint} label="the key's thumbprint" />}
      </Detail>
      <Detail label="First seen here">{firstSeenAt && <Time iso={firstSeenAt} />}</Detail>
    </MapNode>
  );
}
