import type { Finding } from "@/lib/core/shapes";
import type { JsonObject } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";

/** The subject of a finding or change that is about no single key or service. */
export const DOCUMENT = "DID document";

export function riskFindings(document: JsonObject): Finding[] {
  return scanJson(document, { subject: DOCUMENT });
}
