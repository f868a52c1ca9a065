import type { Links } from "@/lib/check/provenance";
import type { Observation, TargetRef } from "@/lib/store/observation";
import { SUBJECTS } from "@/lib/subjects";

export function targetQuery({ kind, address }: TargetRef): string {
  // A bare parenthesis would end a Markdown link.
  const encoded = encodeURIComponent(address).replaceAll("(", "%28").replaceAll(")", "%29");
  return `${SUBJECTS[kind].parameter}=${encoded}`;
}

export function targetLinks(base: string, target: TargetRef): Pick<Links, "page" | "feed"> {
  const query = targetQuery(target);
  return {
    page: `${base}${SUBJECTS[target.kind].page}${query}`,
    feed: `${base}/api/v1/${target.kind}/feed?${query}`,
  };
}

export function compareLink(base: string, fromId: string, toId: string): string {
  return `${base}/compare?from=${fromId}&to=${toId}`;
}

export function linksOf(base: string, target: TargetRef, { id, status, surfaceHash }: Observation): Links {
  const names = SUBJECTS[target.kind];
  const query = targetQuery(target);
  const { page, feed } = targetLinks(base, target);
  const badge = names.hasBadge && status !== "FAILED" ? `${base}/badge/${target.kind}?${query}` : null;
  const pinnedBadge = badge && surfaceHash && `${badge}&pin=${surfaceHash}`;
  const snippet = (image: string | null): string | null =>
    image && `[![Agentprint ${names.label} check](${image})](${page})`;
  return {
    permalink: `${base}/observations/${id}`,
    page,
    feed,
    badge,
    markdown: snippet(badge),
    pinnedBadge,
    pinnedMarkdown: snippet(pinnedBadge),
  };
}
