import type { Change } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { type Judgement, toChange } from "@/lib/drift/changes";
import { jsonKey, sameJson } from "@/lib/drift/equality";
import { pairUp } from "@/lib/drift/pair";
import type { SignatureState } from "../snapshot";

export function signatureChanges(before: SignatureState[], after: SignatureState[]): Change[] {
  return pairUp(before, after, ({ kid }) => kid ?? "", jsonKey).flatMap((pair) => {
    const [earlier, later] = [pair.before?.item, pair.after?.item];
    if (sameJson(earlier, later)) return [];
    const difference = { pointer: "/signatures", before: earlier, after: later };
    return [toChange(`signature ${clip(pair.key, 80)}`.trim(), difference, judge(earlier, later))];
  });
}

function judge(before: SignatureState | undefined, after: SignatureState | undefined): Judgement {
  const security = (summary: string): Judgement => ({ severity: "security", summary });
  if (!after) return security("The card no longer has this key's signature.");
  if (!before)
    return security(`The card has a signature by a new key, and it is ${after.status.toLowerCase()}.`);
  if (after.status !== before.status && after.status !== "VALID") {
    return security(
      after.status === "INVALID"
        ? "The signature is now invalid."
        : "The signature can no longer be verified.",
    );
  }
  if (differ(before.keyThumbprint, after.keyThumbprint))
    return security("The same kid now names another key.");
  if (before.embeddedKey !== after.embeddedKey) return security("The key in the protected header changed.");
  if (before.jku !== after.jku || differ(before.keyOrigin, after.keyOrigin))
    return security("The key now comes from another address.");
  if (before.alg !== after.alg) return security("The signature uses another algorithm.");
  if (before.status === "INDETERMINATE" && before.keyThumbprint !== null && isSound(after)) {
    return { severity: "cosmetic", summary: "The same key is back, and the signature is valid." };
  }
  if (before.status !== after.status) return { severity: "review", summary: "The signature is now valid." };
  if (before.tiedToOrigin && !after.tiedToOrigin)
    return security("The key is no longer tied to the card's origin.");
  const unsignedBefore = new Set(before.unsignedCriticalFields);
  const uncovered = after.unsignedCriticalFields.find((pointer) => !unsignedBefore.has(pointer));
  if (uncovered !== undefined) return security(`The signature does not cover ${clip(uncovered)}.`);
  return { severity: "review", summary: "What is known about the signature changed." };
}

function isSound({ tiedToOrigin, unsignedCriticalFields }: SignatureState): boolean {
  return tiedToOrigin && unsignedCriticalFields.length === 0;
}

/** Both are known, and they are not the same. */
function differ(before: string | null, after: string | null): boolean {
  return before !== null && after !== null && before !== after;
}
