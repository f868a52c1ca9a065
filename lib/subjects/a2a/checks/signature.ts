import { clip, plural } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { itemsOf } from "@/lib/json/value";
import type { CardSignature } from "../result";
import { MAX_SIGNATURES } from "../signature/entries";
import { originMismatchReason } from "../signature/key-origin";
import { caveatOf, strongestOf } from "../signature/strongest";
import type { CardCheck, Evidence } from "./check";
import type { Fault } from "./rules";

export const signatureCheck: CardCheck = {
  id: "signature",
  label: "Signature",
  *faults(evidence) {
    const { signatures, capture } = evidence;
    const strongest = strongestOf(signatures);
    if (strongest) yield* weaknessesOf(strongest, evidence);
    // Only a key from the card's origin outweighs an invalid signature: whoever altered the card can add their own.
    const hasValidOriginSignature = strongest?.tiedToOrigin === true;
    for (const [index, { status, detail, kid }] of signatures.entries()) {
      const location = { pointer: `/signatures/${index}`, value: kid ?? undefined, about: detail };
      if (status === "INVALID")
        yield {
          rule: hasValidOriginSignature ? "other-signature-invalid" : "signature-invalid",
          ...location,
        };
      else if (status !== "VALID")
        yield {
          rule: hasValidOriginSignature ? "other-signature-unverified" : "signature-unverified",
          ...location,
        };
    }
    if (itemsOf(capture.card.signatures).length > MAX_SIGNATURES) {
      yield { rule: "too-many-signatures", pointer: "/signatures", about: String(MAX_SIGNATURES) };
    }
  },
  otherwise({ signatures }) {
    const strongest = strongestOf(signatures);
    if (!strongest)
      return {
        status: "SKIP",
        detail: "The card is not signed, so a copy of it cannot be told from a forgery.",
      };
    const left = strongest.unsignedFields.length;
    const coverage =
      left === 0
        ? "the whole card"
        : `its endpoints and security, and leaves ${plural(left, "other field")} unsigned`;
    const key = `"${clip(strongest.kid ?? "", 80)}", a key published at ${strongest.signer?.keyOrigin}`;
    return { status: "PASS", detail: `Signed by ${key}. The signature covers ${coverage}.` };
  },
};

function* weaknessesOf(signature: CardSignature, { capture, signatures }: Evidence): Iterable<Fault> {
  const index = signatures.indexOf(signature);
  const entry = capture.signatures[index];
  const location = { pointer: `/signatures/${index}`, value: signature.kid ?? undefined };
  const mismatch = entry?.lookup.ok
    ? originMismatchReason(entry.lookup, capture.delivery?.route ?? [])
    : null;
  if (mismatch) yield { rule: "key-not-tied-to-origin", ...location, about: mismatch };
  for (const pointer of signature.unsignedCriticalFields) {
    yield { rule: "unsigned-critical-field", pointer, value: valueAt(capture.card, pointer), about: pointer };
  }
  const caveat = caveatOf(signature);
  if (caveat) yield { rule: "nonstandard-payload", ...location, about: caveat };
  if (!entry?.jws?.typ) yield { rule: "signature-without-typ", ...location };
}
