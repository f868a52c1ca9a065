import { plural } from "@/lib/core/wording";
import { locate } from "../card/interfaces";
import { addressFaults, webUrl } from "./address";
import type { CardCheck } from "./check";

const HTTP_BINDINGS = ["JSONRPC", "HTTP+JSON"];
const CORE_BINDINGS = [...HTTP_BINDINGS, "GRPC"];

export const interfacesCheck: CardCheck = {
  id: "interfaces",
  label: "Interfaces",
  *faults({ interfaces, cardUrl }) {
    if (interfaces.length === 0) yield { rule: "no-interface", pointer: "/supportedInterfaces" };
    for (const entry of interfaces) {
      const binding = entry.protocolBinding ?? "JSONRPC";
      yield* addressFaults(
        HTTP_BINDINGS.includes(binding) ? webUrl(locate(entry)) : locate(entry),
        entry,
        cardUrl,
      );
      if (!CORE_BINDINGS.includes(binding) && !URL.canParse(binding)) {
        yield { rule: "unknown-binding", pointer: entry.pointer, value: binding, about: binding };
      }
    }
  },
  otherwise: ({ interfaces }) => ({
    status: "PASS",
    detail: `${plural(interfaces.length, "interface")} with a usable address. None was contacted.`,
  }),
};
