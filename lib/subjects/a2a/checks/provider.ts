import { clip } from "@/lib/core/wording";
import { isSameSite } from "../origin";
import { webUrl } from "./address";
import type { CardCheck } from "./check";

export const providerCheck: CardCheck = {
  id: "provider",
  label: "Provider",
  *faults({ provider, cardUrl }) {
    if (!provider) return;
    const location = { pointer: "/provider/url", value: provider.url ?? undefined };
    const site = webUrl(URL.parse(provider.url ?? ""));
    if (!site) yield { rule: "provider-without-url", ...location };
    else if (cardUrl && !isSameSite(site, cardUrl))
      yield { rule: "provider-on-other-site", ...location, about: site.host };
  },
  otherwise({ provider, cardUrl }) {
    if (!provider) return { status: "SKIP", detail: "The card names no provider." };
    if (!cardUrl)
      return { status: "SKIP", detail: "A pasted card has no site to compare its provider with." };
    const name = clip(provider.organization ?? "", 80);
    return {
      status: "PASS",
      detail: `The provider's URL is on the card's own site. The name "${name}" is its own claim.`,
    };
  },
};
