import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { describeFinding, quoteName } from "@/lib/drift/summary";
import type { JsonObject } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { shortId } from "./result";

/** The subject of a finding or change that is about no single key or service. */
export const DOCUMENT = "DID document";

export function riskFindings(document: JsonObject): Finding[] {
  return scanJson(document, { subject: DOCUMENT });
}

const WITHIN = " > ";

/** A finding of the inspection that a service led to, as the DID's own: `#mcp > search_notes`. */
export function serviceFinding(
  finding: Finding,
  service: { id: string; pointer: string },
  did: string,
): Finding {
  const { span: _, subject, ...rest } = finding;
  return {
    ...rest,
    subject: clip(shortId(service.id, did), 80) + WITHIN + subject,
    pointer: service.pointer,
  };
}

/** "in its service `#mcp`, `search_notes` tells the model to keep something from the user". */
export function describeDidFinding(finding: Finding): string {
  if (finding.subject === DOCUMENT) return describeFinding(finding);
  const [id = "", ...within] = finding.subject.split(WITHIN);
  return `in ${serviceName(id)}, ${describeFinding({ ...finding, subject: within.join(WITHIN) })}`;
}

export function serviceName(id: string): string {
  const name = quoteName(id);
  return name ? `its service ${name}` : "one of its services";
}
