export const RELATIONSHIPS = [
  "authentication",
  "assertionMethod",
  "keyAgreement",
  "capabilityInvocation",
  "capabilityDelegation",
] as const;
export type Relationship = (typeof RELATIONSHIPS)[number];

export const SIGNING_RELATIONSHIPS = RELATIONSHIPS.filter((name) => name !== "keyAgreement");
