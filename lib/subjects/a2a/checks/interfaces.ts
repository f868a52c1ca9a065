import { plural } from "@/lib/core/wording";
import { locate, pointerBeside } from "../card/interfaces";
import { addressFaults, webUrl } from "./address";
import type { CardCheck } from "./check";

const HTTP_BINDINGS = ["JSONRPC", "HTTP+JSON"];
const CORE_BINDINGS = [...HTTP_BINDINGS, "GRPC"];
const BINDING_MEMBERS = ["protocolBinding", "preferredTransport", "transport"];

export const interfacesCheck: CardCheck = {
  id: "interfaces",
  label: "Interfaces",
  *faults({ interfaces, cardUrl, capture }) {
    if (interfaces.length === 0) yield { rule: "no-interface", pointer: "/supportedInterfaces" };
    for (const entry of interfaces) {
      const binding = entry.protocolBinding ?? "JSONRPC";
      yield* addressFaults(
        HTTP_BINDINGS.includes(binding) ? webUrl(locate(entry)) : locate(entry),
        entry,
        cardUrl,
      );
      if (!CORE_BINDINGS.includes(binding) && !URL.canParse(binding)) {
        const pointer = pointerBeside(capture.card, entry, BINDING_MEMBERS);
        yield { rule: "unknown-binding", pointer, value: binding, about: binding };
      }
    }
  },
  otherwise: ({ interfaces }) => ({
    status: "PASS",
    detail: `${plural(interfaces.length, "interface")} with a usable address. None was contacted.`,
  }),
};
