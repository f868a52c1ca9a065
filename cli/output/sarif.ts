import path from "node:path";
import { pathToFileURL } from "node:url";
import { relativePath } from "@/lib/core/paths";
import { STANDARD_INPUT } from "@/lib/core/read-text";
import { type FindingSeverity, isAtLeast } from "@/lib/core/shapes";
import { VERSION } from "@/lib/core/version";
import { clip } from "@/lib/core/wording";
import { sha256Hex } from "@/lib/json/digest";
import type { Alert } from "./alerts";
import { lineAllocator } from "./sarif-lines";
import { inline } from "./text";

const LEVELS: Record<FindingSeverity, { level: string; score: string }> = {
  info: { level: "note", score: "0.1" },
  low: { level: "note", score: "2.0" },
  medium: { level: "warning", score: "5.0" },
  high: { level: "error", score: "8.0" },
};

export function toSarif(alerts: readonly Alert[]): object {
  const gravest = new Map<string, Alert>();
  for (const alert of alerts) {
    const known = gravest.get(alert.rule);
    if (!known || !isAtLeast(known.severity, alert.severity)) gravest.set(alert.rule, alert);
  }
  const ruleIds = [...gravest.keys()];
  const allocators = new Map<string, ReturnType<typeof lineAllocator>>();
  const occurrences = new Map<string, number>();
  const results = alerts.map((alert) => {
    const file = alert.file === STANDARD_INPUT ? undefined : alert.file;
    const uri = file ? uriOf(file) : standInUri(alert.place[0] ?? "");
    const lineOf = allocators.get(uri) ?? lineAllocator(file);
    allocators.set(uri, lineOf);
    const identity = sha256Hex(JSON.stringify([alert.rule, ...alert.place]));
    const occurrence = (occurrences.get(uri + identity) ?? 0) + 1;
    occurrences.set(uri + identity, occurrence);
    return {
      ruleId: alert.rule,
      ruleIndex: ruleIds.indexOf(alert.rule),
      level: LEVELS[alert.severity].level,
      message: { text: plain(alert.message) },
      locations: [
        {
          physicalLocation: { artifactLocation: { uri }, region: { startLine: lineOf(alert.place) } },
          logicalLocations: [{ fullyQualifiedName: alert.place.join(" ").trim() }],
        },
      ],
      // GitHub reads only the first. Without it, it hashes the text at the line, which moves with every pin.
      partialFingerprints: {
        primaryLocationLineHash: `${identity.slice(0, 16)}:${occurrence}`,
        "agentprint/v1": occurrence === 1 ? identity : `${identity}:${occurrence}`,
      },
    };
  });
  const driver = { name: "Agentprint", semanticVersion: VERSION, rules: [...gravest.values()].map(ruleOf) };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, results }],
  };
}

function ruleOf({ rule, description, help, severity }: Alert): object {
  return {
    id: rule,
    shortDescription: { text: rule.charAt(0).toUpperCase() + rule.slice(1).replaceAll("-", " ") },
    fullDescription: { text: plain(description) },
    help: { text: plain(help) },
    defaultConfiguration: { level: LEVELS[severity].level },
    properties: { tags: ["security"], "security-severity": LEVELS[severity].score },
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function plain(text: string): string {
  return clip(inline(text), 500)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");
}

/** A URL or a command has no file. */
function standInUri(name: string): string {
  return name.replace(/^https?:\/\//, "").replace(/[^\w-]+/g, "_") || "target";
}

/** Code scanning wants a path from the repository's root, and refuses any scheme but `file`. */
function uriOf(file: string): string {
  const relative = relativePath(".", file);
  if (relative.startsWith("..") || path.isAbsolute(relative)) return pathToFileURL(file).href;
  return relative.split("/").map(encodeURIComponent).join("/");
}
