import { controllersOf, type DidKey, describeController, type KeyedDocument } from "@/lib/did/document";
import type { IdentityKey } from "./result";
import { faultsOf } from "./rule";

export type JudgedKey = Omit<IdentityKey, "seenForDays">;

/** Keys that have left the document are remembered too, so that one that comes back does not look new. */
const MAX_REMEMBERED = 512;

export function rememberKeys(
  keys: DidKey[],
  earlier: Record<string, string>,
  now: string,
): Record<string, string> {
  const current = keys.flatMap(({ material }) => (material.ok ? [material.key.thumbprint] : []));
  const thumbprints = [...new Set([...current, ...Object.keys(earlier)])].slice(0, MAX_REMEMBERED);
  return Object.fromEntries(thumbprints.map((thumbprint) => [thumbprint, earlier[thumbprint] ?? now]));
}

export function judgeKey(
  key: DidKey,
  identity: KeyedDocument,
  firstSeen: Record<string, string> | null,
): JudgedKey {
  const { id, type, controller, relationships, pointer, material } = key;
  const read = material.ok ? material.key : null;
  return {
    id,
    type,
    keyType: read?.type ?? null,
    thumbprint: read?.thumbprint ?? null,
    controller,
    relationships,
    ...keyStatusOf(key, identity),
    firstSeenAt: (read && firstSeen?.[read.thumbprint]) ?? null,
    pointer,
  };
}

function keyStatusOf(key: DidKey, { did, document }: KeyedDocument): Pick<IdentityKey, "status" | "detail"> {
  const { material, relationships, controller } = key;
  if (!material.ok) {
    // Marking a key as revoked or expired is how a document is meant to retire it.
    const status = material.status === "INVALID" && !key.retired ? "FAIL" : "SKIP";
    return { status, detail: material.detail };
  }
  const faults = faultsOf(
    key.type === null && "It has no type.",
    controller === null && "It names no controller.",
    controller !== null &&
      ![did, ...controllersOf(document)].includes(controller) &&
      `It ${describeController(controller)}`,
    !material.key.signs &&
      relationships.some((name) => name !== "keyAgreement") &&
      "It cannot sign, but is listed for signing.",
  );
  if (faults.length > 0) return { status: "WARN", detail: faults.join(" ") };
  return relationships.length > 0
    ? { status: "PASS", detail: `A valid ${material.key.type} key.` }
    : { status: "SKIP", detail: "No relationship lists it, so it authorises nothing." };
}
