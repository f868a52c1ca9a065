import type { SpecVersion } from "../result";
import { child, type Field, isSet, text } from "./field";

interface CardVersion {
  specVersion: SpecVersion;
  hybrid: boolean;
}

/** Goes by shape first: real cards, and the specification's own sample, carry the wrong label. */
export function versionOf(card: Field): CardVersion {
  const hasUrl = isSet(child(card, "url"));
  if (isSet(child(card, "supportedInterfaces"))) return { specVersion: "1.0", hybrid: hasUrl };
  return { specVersion: hasUrl ? olderVersionOf(card) : "unknown", hybrid: false };
}

/** "0.3" of "0.3.0". */
export function majorMinor(label: string): string {
  return label.split(".", 2).join(".");
}

function olderVersionOf(card: Field): SpecVersion {
  const label = majorMinor(text(card, "protocolVersion") ?? "0.2");
  if (label === "0.3" || isSet(child(card, "signatures"))) return "0.3";
  // Only 0.1 has that member.
  if (isSet(child(card, "authentication"))) return "unknown";
  return label === "0.2" ? "0.2" : "0.3";
}
