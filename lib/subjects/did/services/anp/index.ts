import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import type { Refusal } from "@/lib/did/refusal";
import { isDid } from "@/lib/did/syntax";
import { ask, type Reply } from "../../ask";
import { endpointCheck, isWebSocket } from "../../endpoint";
import { rule } from "../../rule";
import type { ServiceType } from "../type";
import { CAPABILITIES_CALL, capabilitiesCheck } from "./capabilities";
import { holderChecks } from "./holder";
import { ANP_TYPE, ingressCheck, serviceDidCheck } from "./ingress";
import { profilesCheck, securityProfilesCheck } from "./profiles";
import { WELL_KNOWN_PATH, wellKnownCheck } from "./well-known";

interface Probe {
  /** Null for a WebSocket endpoint, which is not called. */
  capabilities: Reply | null;
  wellKnown: Reply;
  /** Why `serviceDid` does not resolve; null when it does, or when there is none. */
  unresolved: Refusal | null;
}

const resolves = rule("service-did-resolves", "Service DID resolves");

export const anpMessageService: ServiceType<Probe> = {
  names: [ANP_TYPE],
  untested:
    "ANPMessageService: no message is ever sent, so delivery, authentication and encryption are not tested.",
  review: (serviceContext) => [
    endpointCheck(serviceContext, { mustEncrypt: true }),
    ingressCheck(serviceContext),
    serviceDidCheck(serviceContext.entry),
    profilesCheck(serviceContext.entry.raw.profiles),
    securityProfilesCheck(serviceContext.entry.raw.securityProfiles),
    ...holderChecks(serviceContext),
  ],
  contact: {
    takesWebSocket: true,
    async probe(endpoint, { entry }, visit, resolver) {
      const { serviceDid } = entry.raw;
      const [capabilities, wellKnown, resolution] = await Promise.all([
        isWebSocket(endpoint) ? null : ask(endpoint, visit, CAPABILITIES_CALL),
        ask(new URL(WELL_KNOWN_PATH, endpoint.origin.replace(/^ws/, "http")), visit),
        isDid(serviceDid) ? resolver.resolve(serviceDid) : null,
      ]);
      return { capabilities, wellKnown, unresolved: resolution?.ok === false ? resolution : null };
    },
    judge: ({ capabilities, wellKnown, unresolved }, { entry: { raw } }) => ({
      checks: [
        ...(isDid(raw.serviceDid) ? [resolutionCheck(raw.serviceDid, unresolved)] : []),
        capabilitiesCheck(capabilities, raw),
        wellKnownCheck(wellKnown, raw),
      ],
      answeredAt: capabilities && "url" in capabilities ? capabilities.url : undefined,
    }),
  },
};

function resolutionCheck(serviceDid: string, unresolved: Refusal | null): Check {
  if (!unresolved) return resolves.pass(`${clip(serviceDid)} resolves.`);
  return unresolved.status === "UNSUPPORTED"
    ? resolves.warn(`This could not be checked. ${unresolved.detail}`)
    : resolves.fail(`${clip(serviceDid)} does not resolve. ${unresolved.detail}`);
}
