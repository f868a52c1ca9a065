import { Problem } from "@/lib/core/problem";
import { parseStrictJson } from "@/lib/json/parse";
import { asString, isObject, itemsOf } from "@/lib/json/value";
import { brokenAt, claimedKey, proofHolds } from "./entry";
import type { Version } from "./log";

const MAX_VERIFICATIONS = 256;

/** `text` is the DID's did-witness.json. */
export function verifyWitnesses(versions: Version[], text: string): void {
  const approved = latestApprovals(versions, text);
  versions.forEach(({ witness }, index) => {
    const approvals = witness?.keys.filter((key) => (approved.get(key) ?? -1) >= index).length ?? 0;
    if (witness && approvals < witness.threshold) {
      throw brokenAt(
        index,
        `${approvals} of the ${witness.threshold} witnesses that it needs have approved it.`,
      );
    }
  });
}

/** The index of the last version that each witness signed. That approves every earlier one too. */
function latestApprovals(versions: Version[], text: string): Map<string, number> {
  const indexes = new Map(versions.map(({ versionId }, index) => [versionId, index]));
  const claims = itemsOf(parseStrictJson(text, { what: "The DID's did-witness.json" }))
    .filter(isObject)
    .flatMap((item) => {
      const versionId = asString(item.versionId) ?? "";
      const index = indexes.get(versionId);
      const proofs = [item.proof].flat().filter(isObject);
      return index === undefined ? [] : proofs.map((proof) => ({ versionId, index, proof }));
    });
  const approved = new Map<string, number>();
  let verifications = 0;
  for (const { versionId, index, proof } of claims.sort((a, b) => b.index - a.index)) {
    const key = claimedKey(proof);
    if (approved.has(key)) continue;
    if (++verifications > MAX_VERIFICATIONS) {
      throw new Problem(
        "PAYLOAD_TOO_LARGE",
        `The DID has more than ${MAX_VERIFICATIONS} witness proofs to verify.`,
      );
    }
    if (proofHolds({ versionId }, proof)) approved.set(key, index);
  }
  return approved;
}
