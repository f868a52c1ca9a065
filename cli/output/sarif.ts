import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createScanner } from "jsonc-parser";
import { relativePath } from "@/lib/core/paths";
import { STANDARD_INPUT } from "@/lib/core/read-text";
import { type FindingSeverity, isAtLeast } from "@/lib/core/shapes";
import { VERSION } from "@/lib/core/version";
import { clip } from "@/lib/core/wording";
import { sha256Hex } from "@/lib/json/digest";
import type { Alert } from "./alerts";
import { inline } from "./text";

const LEVELS: Record<FindingSeverity, { level: string; score: string }> = {
  info: { level: "note", score: "0.1" },
  low: { level: "note", score: "2.0" },
  medium: { level: "warning", score: "5.0" },
  high: { level: "error", score: "8.0" },
};

/** The lines on which each JSON string of a file stands. */
type LineIndex = Map<string, number[]>;

export function toSarif(alerts: readonly Alert[]): object {
  const gravest = new Map<string, Alert>();
  for (const alert of alerts) {
    const known = gravest.get(alert.rule);
    if (!known || !isAtLeast(known.severity, alert.severity)) gravest.set(alert.rule, alert);
  }
  const ruleIds = [...gravest.keys()];
  const indexes = new Map(
    [...new Set(alerts.map(({ file }) => file))].map((file) => [file, indexLines(file)]),
  );
  const results = alerts.map((alert) => ({
    ruleId: alert.rule,
    ruleIndex: ruleIds.indexOf(alert.rule),
    level: LEVELS[alert.severity].level,
    message: { text: plain(alert.message) },
    locations: [locationOf(alert, indexes.get(alert.file))],
    partialFingerprints: { "agentprint/v1": sha256Hex(JSON.stringify([alert.rule, ...alert.place])) },
  }));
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

function locationOf({ file, place }: Alert, lines: LineIndex | undefined): object {
  // The subject's first mention, from the target's own onwards.
  const startLine = place
    .slice(0, 2)
    .reduce((from, name) => lines?.get(name)?.find((line) => line >= from) ?? from, 1);
  const uri =
    file && lines ? uriOf(file) : (place[0] ?? "").replace(/^https?:\/\//, "").replace(/[^\w-]+/g, "_");
  return {
    physicalLocation: { artifactLocation: { uri: uri || "target" }, region: { startLine } },
    logicalLocations: [{ fullyQualifiedName: place.join(" ").trim() }],
  };
}

/** Code scanning wants a path from the repository's root, and refuses any scheme but `file`. */
function uriOf(file: string): string {
  const relative = relativePath(".", file);
  if (relative.startsWith("..") || path.isAbsolute(relative)) return pathToFileURL(file).href;
  return relative.split("/").map(encodeURIComponent).join("/");
}

function indexLines(file: string | undefined): LineIndex | undefined {
  if (file === undefined || file === STANDARD_INPUT) return undefined;
  const index: LineIndex = new Map();
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return index;
  const scanner = createScanner(readFileSync(file, "utf8"), true);
  for (scanner.scan(); scanner.getTokenLength() > 0; scanner.scan()) {
    const lines = index.get(scanner.getTokenValue()) ?? [];
    lines.push(scanner.getTokenStartLine() + 1);
    index.set(scanner.getTokenValue(), lines);
  }
  return index;
}
