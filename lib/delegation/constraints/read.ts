import { type JsonObject, ownMember } from "@/lib/json/value";
import { actionReceipt } from "./action-receipt";
import { allowedAddresses, deniedAddresses } from "./addresses";
import { configuration } from "./configuration";
import { type Constraint, type Kind, MAX_ENTRIES } from "./constraint";
import { callRate, concurrentCalls, delegationDepth, totalCalls } from "./counts";
import { countries, servers } from "./locations";
import { custom, unknownKind } from "./opaque";
import { timeWindows } from "./time-windows";
import { trustLevel } from "./trust-level";

const KINDS: Kind[] = [
  allowedAddresses,
  deniedAddresses,
  countries,
  servers,
  timeWindows,
  callRate,
  totalCalls,
  concurrentCalls,
  delegationDepth,
  trustLevel,
  configuration,
  actionReceipt,
  custom,
];

/** The constraints, or what is wrong with them. A known name with an unreadable value makes the token malformed. */
export function readConstraints(members: JsonObject): Constraint[] | string {
  const entries = Object.entries(members);
  if (entries.length > MAX_ENTRIES) return `It has more than ${MAX_ENTRIES} constraints.`;
  const constraints: Constraint[] = [];
  for (const [name, value] of entries) {
    const kind = KINDS.find(({ spellings }) => Object.hasOwn(spellings, name)) ?? unknownKind;
    const parsed = ownMember(kind.spellings, name)?.safeParse(value);
    if (parsed?.error) {
      const { path = [], message } = parsed.error.issues[0] ?? {};
      return `The constraint ${[name, ...path].join(".")} cannot be read (${message}).`;
    }
    constraints.push({ name, value, kind, limit: parsed ? parsed.data : value });
  }
  return constraints;
}
