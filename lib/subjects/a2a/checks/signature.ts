import { clip, plural } from "@/lib/core/wording";
import { valueAt } from "@/lib/json/pointer";
import { itemsOf } from "@/lib/json/value";
import type { CardSignature } from "../result";
import { MAX_SIGNATURES } from "../signature/entries";
import { caveatOf, strongestOf } from "../signature/strongest";
import { untiedReason } from "../signature/key-origin";
import type { CardCheck, Evidence } from "./check";
import type { Fault } from "./rules";

export const signatureCheck: CardCheck = {
  id: "signature",
  label: "Signature",
  *faults(evidence) {
    const { signatures, capture } = evidence;
    const strongest = strongestOf(signatures);
    if (strongest) yield* weaknessesOf(strongest, evidence);
    // Only a tied key excuses a broken signature: whoever altered the card can add one of their own.
    const isExcused = strongest?.tiedToOrigin === true;
    for (const [index, { status, detail, kid }] of signatures.entries()) {
      const place = { pointer: `/signatures/${index}`, value: kid ?? undefined, about: detail };
      if (status === "INVALID")
        yield { rule: isExcused ? "other-signature-invalid" : "signature-invalid", ...place };
      else if (status !== "VALID")
        yield { rule: isExcused ? "other-signature-unverified" : "signature-unverified", ...place };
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
  const place = { pointer: `/signatures/${index}`, value: signature.kid ?? undefined };
  const untied = entry?.lookup.ok ? untiedReason(entry.lookup, capture.delivery?.route ?? []) : null;
  if (untied) yield { rule: "key-not-tied-to-origin", ...place, about: untied };
  for (const pointer of signature.unsignedCriticalFields) {
    yield { rule: "unsigned-critical-field", pointer, value: valueAt(capture.card, pointer), about: pointer };
  }
  const caveat = caveatOf(signature);
  if (caveat) yield { rule: "nonstandard-payload", ...place, about: caveat };
  if (!entry?.jws?.typ) yield { rule: "signature-without-typ", ...place };
}
