import { RULES_VERSION } from "@/lib/core/version";
import { fingerprintOf } from "@/lib/drift/fingerprint";
import { parseStrictJson } from "@/lib/json/parse";
import type { Subject } from "@/lib/subjects/subject";
import { analyseIdentity, type IdentityReport, type IdentityTrace } from "./analyse";
import { captureIdentity, type IdentityCapture } from "./capture";
import { compareIdentities } from "./compare";
import { concludeIdentity, withAccepted } from "./conclude";
import { addressOf } from "./locator";
import { capturePasted } from "./pasted";
import type { IdentityResult } from "./result";
import { type IdentitySnapshot, identitySnapshotSchema, narrowToFile, snapshotOf } from "./snapshot";

export const identitySubject: Subject<
  IdentityCapture,
  IdentitySnapshot,
  IdentityReport,
  IdentityTrace,
  IdentityResult
> = {
  kind: "did",
  rulesVersion: RULES_VERSION,
  // A DID is a public name. The random-looking parts of one are keys and hashes, not credentials.
  parseTarget: (input) => ({ address: addressOf(input), secrets: [], privateReason: null }),
  capture: captureIdentity,
  captureDocument: async ({ text }, visit) =>
    capturePasted(
      parseStrictJson(text, { what: "The DID document", code: "INVALID_REQUEST" }),
      visit.now(),
      text,
    ),
  analyse: analyseIdentity,
  compare: compareIdentities,
  conclude: concludeIdentity,
  snapshotSchema: identitySnapshotSchema,
  surfaceHash: fingerprintOf,
  snapshotOfResult: snapshotOf,
  narrowToFile,
  withAccepted,
};
