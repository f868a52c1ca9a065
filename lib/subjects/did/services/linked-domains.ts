import { endpointCheck } from "../endpoint";
import { rule } from "../rule";
import type { ServiceType } from "./type";

const credential = rule("domain-linkage", "Domain linkage");

export const linkedDomains: ServiceType<null> = {
  names: ["LinkedDomains"],
  review: (serviceContext) => [endpointCheck(serviceContext, { mustBeWeb: true })],
  contact: {
    needsLinkage: true,
    probe: async () => null,
    judge(_probe, _serviceContext, linkage) {
      const giving = { HOLDS: credential.pass, UNCHECKED: credential.warn, BROKEN: credential.fail };
      return { checks: linkage ? [giving[linkage.status](linkage.detail)] : [] };
    },
  },
};
