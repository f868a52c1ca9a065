import { hideUrlSecrets } from "@/lib/core/secrets";
import type { ResolvedDid } from "@/lib/did/resolve";
import type { Linkage } from "./domain-linkage";
import type { Link } from "./result";
import { outsideReason, speaksForDomain } from "./same-domain";
import type { Judgement } from "./services/type";

/** A document can list anyone's server. This says what, if anything, leads from the endpoint back to the DID. */
export function linkOf(
  endpoint: URL,
  identity: ResolvedDid,
  { answeredAt, signedCard }: Omit<Judgement, "checks">,
  linkage: Linkage | null,
): Link {
  if (identity.source === "supplied") {
    return {
      status: "NOT_CHECKED",
      detail: "Anyone can write a document with this id, and nothing was contacted.",
    };
  }
  if (signedCard)
    return { status: "SIGNED_CARD", detail: "It serves an agent card that is signed with this DID's key." };
  const answered = URL.parse(answeredAt ?? endpoint.href);
  // A private inspection blanks what looks like a credential, even within a host's name.
  if (!answered) return { status: "CLAIMED", detail: "The address that answered is unknown." };
  const outside = outsideReason(endpoint, identity);
  const detour = outsideReason(answered, identity);
  if (outside === null && detour === null) {
    const shared = speaksForDomain(identity) ? "" : " The DID has a path, so others may share that domain.";
    return { status: "SAME_DOMAIN", detail: `It is on the DID's own domain.${shared}` };
  }
  if (linkage?.status === "HOLDS" && answered.origin === endpoint.origin) {
    return { status: "DOMAIN_LINKAGE", detail: linkage.detail };
  }
  const isRedirected = outside === null || linkage?.status === "HOLDS";
  const reasons = isRedirected
    ? [`Its answer came from ${hideUrlSecrets(answered.origin + answered.pathname)}.`, detour]
    : [outside, linkage?.detail];
  return {
    status: "CLAIMED",
    detail: ["Only the document says that this endpoint is the DID's.", ...reasons].filter(Boolean).join(" "),
  };
}
