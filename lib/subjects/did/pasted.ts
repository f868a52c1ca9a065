import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { readKeys } from "@/lib/did/document";
import { deactivated, saysDeactivated } from "@/lib/did/problem";
import { type ResolvedDid, resolveSupplied } from "@/lib/did/resolve";
import { parseDid } from "@/lib/did/syntax";
import { sameJson } from "@/lib/drift/equality";
import { rawAt } from "@/lib/json/parse";
import { asObject, asString, type Json } from "@/lib/json/value";
import type { IdentityCapture } from "./capture";
import { readEntries } from "./entries";
import { serviceTypeOf } from "./services";

/** A DID document, or a resolver's answer that holds one. Nothing is contacted. */
export function capturePasted(pasted: Json, now: Date, text?: string): IdentityCapture {
  if (Buffer.byteLength(JSON.stringify(pasted)) > LIMITS.documentBytes) {
    throw new Problem(
      "PAYLOAD_TOO_LARGE",
      `The document is larger than the limit of ${describeBytes(LIMITS.documentBytes)}.`,
    );
  }
  const wrapper = asObject(pasted) ?? {};
  const document = asObject(wrapper.didDocument) ?? wrapper;
  const parsed = parseDid(asString(document.id) ?? "");
  if (!parsed)
    throw new Problem(
      "INVALID_DOCUMENT",
      "A DID document is a JSON object whose id is a DID, and this is not one.",
    );

  const { did, method } = parsed;
  const resolution = resolveSupplied(did, document, now);
  const warnings = resolution.ok ? resolution.warnings : [];
  const keys = readKeys(did, document, now);
  const identity = {
    did,
    method,
    document,
    text: text && rawAt(text, document === wrapper ? [] : ["didDocument"]),
    keys,
    source: "supplied" as const,
    url: null,
    origin: null,
    servedBy: null,
    warnings,
  };
  const services = readEntries(identity).map((entry) => ({
    entry,
    allowListed: false,
    contact: serviceTypeOf(entry.type)?.contact ? { skipped: "offline" as const } : null,
  }));
  const refusal = saysDeactivated(wrapper)
    ? deactivated(did).message
    : resolution.ok
      ? forgeryOf(identity, resolution)
      : resolution.detail;
  return { identity, refusal, services, trust: null, checkedAt: now.toISOString(), firstSeen: null };
}

/** A did:key or did:jwk encodes its whole document, so a pasted one can add no signing key and no service. */
function forgeryOf(pasted: ResolvedDid, resolved: ResolvedDid): string | null {
  if (resolved.source !== "identifier") return null;
  const signingKeys = ({ keys }: ResolvedDid): string[] => [
    ...new Set(
      keys.flatMap(({ material }) =>
        material.ok && material.key.type !== "X25519" ? [material.key.thumbprint] : [],
      ),
    ),
  ];
  const isFaithful = sameJson(signingKeys(pasted), signingKeys(resolved)) && readEntries(pasted).length === 0;
  return isFaithful
    ? null
    : `A did:${pasted.method} is one key and no services, so no resolver would give this document.`;
}
