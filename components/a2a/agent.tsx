import type { ReactNode } from "react";
import { RemoteLink, RemoteText } from "@/components/ui/remote-text";
import { clip } from "@/lib/core/wording";
import type { A2aResult } from "@/lib/subjects/a2a/result";

/** Short, so that a card's own prose cannot push the findings out of sight. */
const DESCRIPTION_LENGTH = 400;

export function Agent({
  result: { name, description, agentVersion, provider },
}: {
  result: A2aResult;
}): ReactNode {
  return (
    <section aria-label="Agent" className="card grid gap-1 px-4 py-3 text-[13px] sm:px-5">
      <p className="caption">In its own words</p>
      <p className="flex flex-wrap items-baseline gap-x-3">
        <span className="font-semibold text-sm">
          <RemoteText>{clip(name ?? "No name")}</RemoteText>
        </span>
        {agentVersion && <RemoteText mono>{clip(agentVersion, 40)}</RemoteText>}
        {provider?.organization && (
          <span className="text-muted">
            by <RemoteText>{clip(provider.organization)}</RemoteText>
          </span>
        )}
        {provider?.url && provider.url.length < DESCRIPTION_LENGTH && <RemoteLink href={provider.url} />}
      </p>
      {description && (
        <p>
          <RemoteText>{clip(description, DESCRIPTION_LENGTH)}</RemoteText>
        </p>
      )}
    </section>
  );
}
