import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { isObject, type JsonObject, ownMember } from "@/lib/json/value";
import type { Evaluation, Kind } from "./constraint";

const UNKNOWN: Evaluation = { met: null, detail: "Agentprint does not know this constraint." };

/** A constraint with an unknown name. Only an equal value is known to be no looser. */
export const unknownKind: Kind = {
  spellings: {},
  narrows: (child, parent) => isDeepStrictEqual(child, parent) || null,
  evaluate: () => UNKNOWN,
};

export const custom: Kind<JsonObject> = {
  spellings: { customConstraints: z.custom<JsonObject>(isObject) },
  isOpen: (members) => Object.keys(members).length === 0,
  narrows(child, parent) {
    const inherited = Object.entries(parent);
    if (inherited.some(([name]) => !Object.hasOwn(child, name))) return false;
    return inherited.every(([name, value]) => isDeepStrictEqual(ownMember(child, name), value)) || null;
  },
  evaluate: (members) => (Object.keys(members).length > 0 ? UNKNOWN : { met: true, detail: "It is empty." }),
};
