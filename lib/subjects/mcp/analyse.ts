import type { Finding } from "@/lib/core/shapes";
import { asObject, asString } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import type { Reading } from "@/lib/subjects/subject";
import { assessItem, assessTool } from "./assess/assess";
import { countClasses } from "./assess/shown-class";
import { asPlainJson } from "./definition";
import { rankFindings } from "./findings";
import { LABELS } from "./labels";
import {
  describePrompt,
  describeResource,
  describeTool,
  flagDuplicates,
  type Item,
  readItems,
} from "./listing";
import { foreignOrigin } from "./redirect";
import type { Concerns, McpReport, McpTrace, McpVisitCapture } from "./report";
import {
  hashSurface,
  inInventoryOrder,
  inventoryHashOf,
  type McpSnapshot,
  type SnapshotEntry,
  toEntry,
} from "./snapshot";
import { checksOf } from "./verdict/checks";
import { limitationsOf } from "./verdict/limitations";

export function analyse(capture: McpVisitCapture): Reading<McpSnapshot, McpReport, McpTrace> {
  const tools = flagDuplicates(readItems(capture.tools.items, assessTool));
  const prompts = flagDuplicates(readItems(capture.prompts.items, (text) => assessItem("prompt", text)));
  const resources = readItems(capture.resources.items, (text) => assessItem("resource", text));
  const templates = readItems(capture.resourceTemplates.items, (text) =>
    assessItem("resource template", text),
  );
  const instructions = asPlainJson(capture.instructions);

  const contentFindings = [
    ...scanJson(instructions, { subject: LABELS.instructions }),
    ...scanJson(capture.serverInfo, { subject: LABELS.serverInfo }),
    ...[...tools, ...prompts, ...resources, ...templates].flatMap((item) => item.findings),
  ];
  const concerns = countConcerns(contentFindings);
  const findings = rankFindings([...contentFindings, ...capture.findings]);
  const listed = new Set(findings);
  const described = tools.map((tool) => describeTool(tool, listed));

  const incompleteReason = whyIncomplete(capture);
  const complete = incompleteReason === null;
  const inventoryHash = capture.tools.complete ? inventoryHashOf(tools) : null;
  const surfaceHash = complete ? hashSurface(tools, prompts, instructions) : null;
  const report: McpReport = {
    endpoint: capture.endpoint,
    finalUrl: capture.finalUrl,
    status: capture.status,
    checks: checksOf(capture, concerns, incompleteReason),
    findings,
    limitations: limitationsOf(capture, incompleteReason),
    mode: capture.mode,
    negotiatedVersion: capture.negotiatedVersion,
    supportedVersions: capture.supportedVersions,
    serverInfo: asObject(asPlainJson(capture.serverInfo)) ?? null,
    capabilities: asObject(asPlainJson(capture.capabilities)) ?? null,
    instructions: instructions === null ? null : (asString(instructions) ?? JSON.stringify(instructions)),
    tools: described,
    prompts: prompts.map(describePrompt),
    resources: resources.map(describeResource),
    resourceTemplates: templates.map(describeResource),
    inventoryHash,
    surfaceHash,
    inventoryComplete: complete,
    classCounts: countClasses(described.map(({ heuristicClass }) => heuristicClass)),
    tokenEstimate: tools.reduce((sum, tool) => sum + tool.tokenEstimate, 0),
    auth: capture.auth,
    tls: capture.tls,
    concerns,
  };
  const redirectOrigin = foreignOrigin(capture);
  return {
    status: capture.status,
    snapshot: complete
      ? { instructions, prompts: entriesOf(prompts), redirectOrigin, tools: entriesOf(tools) }
      : null,
    incompleteReason,
    surfaceHash,
    inventoryHash,
    count: tools.length,
    report,
    trace: { transcript: capture.transcript },
    ...(capture.memory === null ? {} : { memory: capture.memory }),
  };
}

function whyIncomplete({ status, tools, prompts }: McpVisitCapture): string | null {
  if (status === "AUTH_REQUIRED") return "Listing needs a login.";
  const partial = [tools, prompts].find((list) => !list.complete);
  return partial ? (partial.stoppedBecause ?? "The server did not list everything.") : null;
}

function entriesOf(items: readonly Item[]): SnapshotEntry[] {
  return inInventoryOrder(items).map(toEntry);
}

function countConcerns(findings: readonly Finding[]): Concerns {
  const count = (category: Finding["category"], severity: Finding["severity"]): number =>
    findings.filter((finding) => finding.category === category && finding.severity === severity).length;
  return {
    highRisks: count("risk", "high"),
    mediumRisks: count("risk", "medium"),
    mismatches: count("annotation", "medium"),
    faults: count("conformance", "medium"),
  };
}
