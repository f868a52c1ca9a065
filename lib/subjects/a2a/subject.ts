import { RULES_VERSION } from "@/lib/core/version";
import { fingerprintOf } from "@/lib/drift/fingerprint";
import type { Subject } from "@/lib/subjects/subject";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { type A2aReport, type A2aTrace, analyseCard } from "./analyse";
import { type A2aCapture, captureCard, capturePostedCard } from "./capture";
import { concludeCard, withAccepted } from "./conclude";
import { compareCards } from "./drift/compare";
import type { A2aResult } from "./result";
import { type A2aSnapshot, a2aSnapshotSchema, narrowToFile, snapshotOfResult } from "./snapshot";

export const a2aSubject: Subject<A2aCapture, A2aSnapshot, A2aReport, A2aTrace, A2aResult> = {
  kind: "a2a",
  rulesVersion: RULES_VERSION,
  parseTarget: parseUrlTarget,
  capture: captureCard,
  captureDocument: ({ text, jwks }, visit) => capturePostedCard({ card: text, jwks }, visit),
  analyse: analyseCard,
  compare: compareCards,
  conclude: concludeCard,
  snapshotSchema: a2aSnapshotSchema,
  surfaceHash: fingerprintOf,
  snapshotOfResult,
  memoryOfPin: (snapshot, foundAt) => ({
    ...(foundAt && { foundAt }),
    surfaceHash: fingerprintOf(snapshot),
    signatures: snapshot.signatures,
  }),
  narrowToFile,
  withAccepted,
};
