import { clip } from "@/lib/core/wording";
import { isAnotherAddressCard, OLDER_PATH } from "../host-card";
import { otherOriginIn } from "../origin";
import type { CardCheck } from "./check";

export const fetchCheck: CardCheck = {
  id: "fetch",
  label: "Fetch",
  *faults({ capture: { delivery }, interfaces }) {
    if (!delivery) return;
    const { asked, foundAt, cardUrl, route, contentType, attempts } = delivery;
    if (isAnotherAddressCard(asked, foundAt, interfaces)) {
      yield { rule: "card-of-another-address", pointer: "", value: foundAt };
    }
    if (otherOriginIn(route)) {
      yield { rule: "redirect-to-other-origin", pointer: "", value: route.join(" → "), about: route.at(-1) };
    }
    if (foundAt !== asked && new URL(foundAt).pathname.endsWith(OLDER_PATH)) {
      yield { rule: "older-card-path", pointer: "", value: foundAt };
    }
    const failed = attempts.find(({ url, httpStatus }) => url !== asked && (httpStatus ?? 0) >= 500);
    if (failed)
      yield { rule: "earlier-address-failed", pointer: "", value: failed.url, about: failed.outcome };
    if (!/json/i.test(contentType ?? "")) {
      yield {
        rule: "not-served-as-json",
        pointer: "",
        value: cardUrl,
        about: contentType ?? "no stated type",
      };
    }
  },
  otherwise({ capture: { delivery } }) {
    if (!delivery) return { status: "SKIP", detail: "The card was pasted, not fetched." };
    const transport = delivery.cardUrl.startsWith("http:")
      ? ", over plain HTTP as this host is allowed to"
      : "";
    return { status: "PASS", detail: `Read from ${clip(delivery.cardUrl)}${transport}.` };
  },
};
