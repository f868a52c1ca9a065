import { gravestFirst } from "@/lib/core/ranking";
import { fingerprintOf } from "@/lib/drift/fingerprint";
import type { Reading } from "@/lib/subjects/subject";
import type { IdentityCapture } from "./capture";
import { documentCheck, keysCheck, linkageCheck, resolutionCheck, servicesCheck } from "./checks";
import { type JudgedService, judgeService } from "./judge-service";
import { type JudgedKey, judgeKey, rememberKeys } from "./keys";
import type { IdentityResult } from "./result";
import { riskFindings, serviceFinding } from "./risk";
import { serviceTypeOf } from "./services";
import { messagingOf } from "./services/anp/ingress";
import type { Followed } from "./services/follow";
import { type IdentitySnapshot, snapshotOf } from "./snapshot";
import { claimedLevel, trustCheck } from "./trust";

export interface IdentityReport extends Omit<IdentityResult, "headline" | "drift" | "keys" | "services"> {
  keys: JudgedKey[];
  services: JudgedService[];
}

export interface IdentityTrace {
  checkedAt: string;
  /** The inspection that each service led to, in the services' order. */
  followed: (Omit<Followed, "risks"> | null)[];
}

const LIMITATIONS = [
  "A document shows what its controller publishes, not who that is or how the agent behaves.",
  "Drift covers the document. Each MCP server and agent card has a history of its own.",
  "Key rotation is not judged. A key's age counts from when this service first saw it, so it may be older.",
];
const WEBVH_LIMITATION =
  "A did:webvh host can withhold the newest entries of its log, and what is left still verifies.";

export function analyseIdentity(
  capture: IdentityCapture,
): Reading<IdentitySnapshot, IdentityReport, IdentityTrace> {
  const { identity, checkedAt } = capture;
  const { did, document } = identity;
  const firstSeen = capture.firstSeen && rememberKeys(identity.keys, capture.firstSeen, checkedAt);
  const keys = identity.keys.map((key) => judgeKey(key, identity, firstSeen));
  const judged = capture.services.map((service) => judgeService(service, capture));
  const services = judged.map(({ service }) => service);
  const entries = capture.services.map(({ entry }) => entry);
  const serviceFindings = judged.flatMap(({ service, followed }) =>
    (followed?.risks ?? []).map((finding) => serviceFinding(finding, service, did)),
  );
  const snapshot = snapshotOf(identity);
  const surfaceHash = fingerprintOf(snapshot);
  return {
    status: "INSPECTED",
    snapshot,
    incompleteReason: null,
    surfaceHash,
    inventoryHash: fingerprintOf(document),
    count: services.length,
    report: {
      did,
      document,
      source: identity.source,
      documentUrl: identity.url,
      servedBy: identity.servedBy,
      updateKeys: snapshot.updateKeys,
      surfaceHash,
      trustLevel: claimedLevel(document),
      keys,
      services,
      messaging: messagingOf(entries, services),
      checks: [
        resolutionCheck(capture),
        documentCheck(identity),
        keysCheck(keys, did),
        servicesCheck(services, did),
        linkageCheck(services, did),
        trustCheck(identity, capture.trust),
      ],
      findings: gravestFirst([...riskFindings(document), ...serviceFindings]),
      limitations: [
        ...LIMITATIONS,
        ...(identity.method === "webvh" ? [WEBVH_LIMITATION] : []),
        ...new Set(entries.flatMap(({ type }) => serviceTypeOf(type)?.untested ?? [])),
      ],
    },
    trace: { checkedAt, followed: judged.map(({ followed }) => followed && withoutRisks(followed)) },
    memory: firstSeen ?? undefined,
  };
}

/** The report has them, and is stored only when it changes. */
function withoutRisks({ risks: _, ...followed }: Followed): Omit<Followed, "risks"> {
  return followed;
}
