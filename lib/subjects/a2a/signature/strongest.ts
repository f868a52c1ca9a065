import type { CardSignature } from "../result";
import { PAYLOAD_FORMS } from "./forms";

/** The valid signature that shows the most. As in the official SDKs, one is enough. */
export function strongestOf(signatures: CardSignature[]): CardSignature | undefined {
  return signatures.filter(({ status }) => status === "VALID").sort((a, b) => strength(b) - strength(a))[0];
}

export function caveatOf({ payloadForm }: CardSignature): string | undefined {
  return payloadForm ? PAYLOAD_FORMS[payloadForm].caveat : undefined;
}

function strength(signature: CardSignature): number {
  const { tiedToOrigin, unsignedCriticalFields } = signature;
  return (
    4 * Number(tiedToOrigin) + 2 * Number(unsignedCriticalFields.length === 0) + Number(!caveatOf(signature))
  );
}
