import { Problem } from "@/lib/core/problem";
import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { KeyedDocument } from "@/lib/did/document";
import { absoluteId } from "@/lib/did/syntax";
import { asObject, asString, itemsOf, type Json, stringsOf } from "@/lib/json/value";
import { checkFromFaults, faultsOf, rule } from "./rule";
import { serviceTypeOf } from "./services";
import type { Entry, ServiceContext } from "./services/type";

const MAX_ENTRIES = 256;
/** An id or type is repeated for each endpoint of its item. */
const MAX_NAME_LENGTH = 4096;

const wellFormed = rule("entry", "Service entry");

/** An item with several endpoints or recognised types gives an entry for each, so that none goes unjudged. */
export function readEntries({ did, document }: KeyedDocument): Entry[] {
  const entries: Entry[] = [];
  for (const [index, item] of itemsOf(document.service).entries()) {
    const raw = asObject(item) ?? {};
    const id = clip(absoluteId(asString(raw.id) ?? "", did), MAX_NAME_LENGTH);
    const addresses = addressesIn(raw.serviceEndpoint);
    for (const type of typesIn(raw.type)) {
      for (const endpoint of addresses.length > 0 ? addresses : [null]) {
        if (entries.push({ id, type, endpoint, raw, pointer: `/service/${index}` }) > MAX_ENTRIES) {
          throw new Problem(
            "PAYLOAD_TOO_LARGE",
            `The document lists more than ${MAX_ENTRIES} service endpoints.`,
          );
        }
      }
    }
  }
  return entries;
}

function typesIn(type: Json | undefined): string[] {
  const names = stringsOf([type].flat());
  const known = new Map(
    names.flatMap((name) => (serviceTypeOf(name) ? [[serviceTypeOf(name), name] as const] : [])),
  );
  return known.size > 0 ? [...known.values()] : [clip(names.join(", "), MAX_NAME_LENGTH)];
}

function addressesIn(serviceEndpoint: Json | undefined): string[] {
  const addresses = [serviceEndpoint].flat().flatMap((item) => {
    const map = asObject(item);
    return stringsOf(map ? [map.uri, map.url, map.origins].flat() : [item]);
  });
  return [...new Set(addresses)];
}

/** What DID Core asks of any service. */
export function entryCheck({ entry, entries }: ServiceContext): Check {
  const { id, type, raw, pointer } = entry;
  const isRepeated = entries.some((other) => other.id === id && other.pointer !== pointer);
  const hasEndpoint =
    typeof raw.serviceEndpoint === "string" ||
    (typeof raw.serviceEndpoint === "object" && raw.serviceEndpoint !== null);
  const must = faultsOf(
    id === "" && "It has no id.",
    id !== "" && !URL.canParse(id) && "Its id is neither a URI nor a #fragment.",
    id !== "" && isRepeated && "Another service has the same id.",
    type === "" && "It has no type.",
    !hasEndpoint && "It has no serviceEndpoint.",
  );
  return checkFromFaults(wellFormed, { must }, "It has a unique id, a type and an endpoint.");
}
