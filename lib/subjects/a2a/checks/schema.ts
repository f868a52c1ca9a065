import { canonicalJson } from "@/lib/json/digest";
import { schemaFaults } from "../card/validate";
import type { CardCheck } from "./check";

export const schemaCheck: CardCheck = {
  id: "schema",
  label: "Schema",
  *faults({ capture: { card } }) {
    if (canonicalJson(card) === null) yield { rule: "no-canonical-form", pointer: "" };
    yield* schemaFaults(card);
  },
  otherwise: () => ({ status: "PASS", detail: "Every required member is there, and of the right type." }),
};
