import type { Links } from "@/lib/check/provenance";
import type { Observation, TargetRef } from "@/lib/store/observation";
import { SUBJECTS } from "@/lib/subjects";

/** A private target goes by its id, as its address may have a part blanked. */
export function targetQuery({ kind, address, private: own }: TargetRef): string {
  // A bare parenthesis would end a Markdown link.
  const encoded = encodeURIComponent(own?.id ?? address)
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
  return `${SUBJECTS[kind].parameter}=${encoded}`;
}

export function targetLinks(base: string, target: TargetRef): Pick<Links, "page" | "feed"> {
  const query = targetQuery(target);
  return {
    page: target.private
      ? `${base}/servers/${target.private.id}`
      : `${base}${SUBJECTS[target.kind].page}${query}`,
    feed: `${base}/api/v1/${target.kind}/feed?${query}`,
  };
}

export function compareLink(base: string, fromId: string, toId: string): string {
  return `${base}/compare?from=${fromId}&to=${toId}`;
}

export function watchLink(base: string, id: string): string {
  return `${base}/watches/${id}`;
}

export interface PublicLinks {
  page: string;
  badge: string | null;
  markdown: string | null;
}

/** The page and badge that anyone can open. A private target has them only while it is shared. */
export function publicLinks(base: string, target: TargetRef, pin?: string): PublicLinks | null {
  const { label, hasBadge } = SUBJECTS[target.kind];
  const shareId = target.private?.shareId;
  if (shareId === null) return null;
  const page = shareId ? `${base}/shared/${shareId}` : targetLinks(base, target).page;
  if (!hasBadge) return { page, badge: null, markdown: null };
  const query = [!shareId && targetQuery(target), pin && `pin=${pin}`].filter(Boolean).join("&");
  const badge = `${base}/badge/${shareId ? `shared/${shareId}` : target.kind}${query && `?${query}`}`;
  const opens = pin ? `${page}${shareId ? "?" : "&"}pin=${pin}#pin` : page;
  return { page, badge, markdown: `[![Agentprint ${label} check](${badge})](${opens})` };
}

export function linksOf(base: string, target: TargetRef, { id, status, surfaceHash }: Observation): Links {
  const plain = status === "FAILED" ? null : publicLinks(base, target);
  const pinned = surfaceHash === null ? null : publicLinks(base, target, surfaceHash);
  return {
    permalink: `${base}/observations/${id}`,
    ...targetLinks(base, target),
    badge: plain?.badge ?? null,
    markdown: plain?.markdown ?? null,
    pinnedBadge: pinned?.badge ?? null,
    pinnedMarkdown: pinned?.markdown ?? null,
  };
}
