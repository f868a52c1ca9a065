import type { Check, CheckStatus } from "@/lib/core/shapes";
import { type CapturedService, type IdentityCapture, MAX_FOLLOWED } from "./capture";
import { judgeLinkage } from "./domain-linkage";
import { endpointCheck, isWebSocket, webUrlOf } from "./endpoint";
import { entryCheck } from "./entries";
import { linkOf } from "./link";
import type { IdentityService } from "./result";
import { rule } from "./rule";
import { serviceTypeOf } from "./services";
import type { Followed } from "./services/follow";
import type { Judgement } from "./services/type";

export type JudgedService = Omit<IdentityService, "observationId" | "inspection">;

const contacted = rule("contact", "Contacted");

const NOT_CONTACTED = {
  unknown: "Its type is not one that Agentprint knows, so it was listed and not contacted.",
  offline: "Nothing in a pasted document is contacted.",
  address: "Only public HTTPS endpoints are contacted.",
  limit: `One check follows at most ${MAX_FOLLOWED} services, and this one comes later.`,
  time: "The check timed out before it reached this service.",
};

export function judgeService(
  { entry, allowListed, contact }: CapturedService,
  { identity, services, checkedAt }: IdentityCapture,
): { service: JudgedService; followed: Followed | null } {
  const serviceContext = { entry, identity, allowListed, entries: services.map((service) => service.entry) };
  const type = serviceTypeOf(entry.type);
  const url = webUrlOf(entry.endpoint);
  const probed = contact && "probe" in contact ? contact : null;
  const skipped = contact && "skipped" in contact ? contact.skipped : type ? null : "unknown";
  const linkage =
    url && probed?.linkage ? judgeLinkage(probed.linkage, url.origin, identity, new Date(checkedAt)) : null;
  const judgement: Judgement = (probed && type?.contact?.judge(probed.probe, serviceContext, linkage)) ?? {
    checks: [],
  };
  const checks = [
    entryCheck(serviceContext),
    ...(type?.review(serviceContext) ?? [endpointCheck(serviceContext)]),
    ...judgement.checks,
    ...(skipped ? [contacted.skip(NOT_CONTACTED[skipped])] : []),
  ];
  const { id, endpoint, pointer } = entry;
  const link = url && linkOf(url, identity, judgement, linkage);
  return {
    service: {
      id,
      type: entry.type,
      endpoint,
      status: statusOf(checks, skipped !== null || (url !== null && isWebSocket(url))),
      checks,
      link,
      pointer,
    },
    followed: judgement.followed ?? null,
  };
}

/** A service that was not contacted can fail on what its entry says, but never passes. */
export function statusOf(checks: Check[], skipped: boolean): CheckStatus {
  const worst = (["FAIL", "WARN"] as const).find((status) => checks.some((check) => check.status === status));
  return worst ?? (skipped ? "SKIP" : "PASS");
}
