import { locate } from "../card/interfaces";
import { isSameSite } from "../origin";
import type { CardCheck } from "./check";

export const originCheck: CardCheck = {
  id: "origin",
  label: "Origin",
  *faults({ interfaces, cardUrl }) {
    for (const entry of interfaces) {
      const located = locate(entry);
      if (!cardUrl || !located || entry.sameOrigin) continue;
      const rule = isSameSite(located, cardUrl) ? "interface-on-same-site" : "interface-on-other-site";
      yield { rule, pointer: entry.pointer, value: entry.url, about: `${located.protocol}//${located.host}` };
    }
  },
  otherwise({ interfaces, cardUrl }) {
    if (!cardUrl) return { status: "SKIP", detail: "A pasted card has no origin to compare with." };
    if (interfaces.length === 0 || !interfaces.every(({ sameOrigin }) => sameOrigin)) {
      return { status: "SKIP", detail: "It needs an absolute address for every interface." };
    }
    return { status: "PASS", detail: `Every interface is at the card's origin, ${cardUrl.origin}.` };
  },
};
