import { findKey } from "@/lib/did/document";
import { type CompactJws, verifyCompactJws } from "@/lib/did/jws";
import type { Refusal } from "@/lib/did/refusal";
import type { DidResolver, ResolvedDid } from "@/lib/did/resolve";
import { didOf } from "@/lib/did/syntax";
import { type CheckResult, fail, pass, undecided, warn } from "./check-result";
import { quote } from "./wording";

/** IDProva's own tools write documents that list a key under `authentication` alone. */
const METHODS_WITHOUT_DELEGATION_KEYS = ["aid", "idprova"];

function refused({ status, detail }: Refusal): { result: CheckResult } {
  return { result: status === "INVALID" ? fail(detail) : undecided(detail) };
}

/** `signer` is given only when the signature holds. */
export async function checkSignature(
  jws: CompactJws,
  issuer: string,
  resolver: DidResolver,
): Promise<{ result: CheckResult; signer?: ResolvedDid }> {
  const kid = jws.kid ?? "";
  if (didOf(kid) !== issuer) {
    return { result: fail(`Its kid, ${quote(kid)}, is not a DID URL of its issuer, ${quote(issuer)}.`) };
  }
  const signer = await resolver.resolve(issuer);
  if (!signer.ok) return refused({ ...signer, detail: `Its issuer cannot be resolved. ${signer.detail}` });

  const fallsBack =
    METHODS_WITHOUT_DELEGATION_KEYS.includes(signer.method) &&
    !Object.hasOwn(signer.document, "capabilityDelegation");
  const relationship = fallsBack ? "authentication" : "capabilityDelegation";
  const found = findKey(signer, kid, relationship);
  if (!found.ok) return refused(found);
  const verified = verifyCompactJws(jws, found.key);
  if (!verified.ok) return refused(verified);

  const signed = `Signed with the issuer's ${found.key.type} key, listed under ${relationship}.`;
  const warnings = [...signer.warnings, ...found.warnings];
  if (fallsBack) warnings.unshift("The document has no capabilityDelegation, so that was accepted instead.");
  return { result: warnings.length > 0 ? warn([signed, ...warnings].join(" ")) : pass(signed), signer };
}
