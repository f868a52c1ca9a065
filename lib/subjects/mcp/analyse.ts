import { asObject, asString, isObject, type Json } from "@/lib/json/value";
import type { Reading } from "@/lib/subjects/subject";
import { assessItem, assessTool } from "./assess/assess";
import { countClasses } from "./assess/shown-class";
import { asPlainJson } from "./definition";
import { countConcerns, rankFindings } from "./findings";
import { LABELS } from "./labels";
import {
  describePrompt,
  describeResource,
  describeSkill,
  describeTool,
  flagDuplicates,
  type Item,
  readItems,
} from "./listing";
import { foreignOrigin } from "./redirect";
import type { McpReport, McpTrace, McpVisitCapture } from "./report";
import {
  hashSurface,
  inventoryHashOf,
  type McpSnapshot,
  type OptionalList,
  toBasicView,
  toEntries,
} from "./snapshot";
import { recordUnpinned, scanServerValue, type UnpinnedItem } from "./unpinned";
import { checksOf } from "./verdict/checks";
import { limitationsOf } from "./verdict/limitations";

export const IDENTITY_MEMBERS = ["name", "title", "description", "websiteUrl", "icons"];

export function analyse(capture: McpVisitCapture): Reading<McpSnapshot, McpReport, McpTrace> {
  const tools = flagDuplicates(flagDuplicates(readItems(capture.tools.items, assessTool)), "description");
  const prompts = flagDuplicates(readItems(capture.prompts.items, (text) => assessItem("prompt", text)));
  const resources = readItems(capture.resources.items, (text) => assessItem("resource", text));
  const templates = readItems(capture.resourceTemplates.items, (text) =>
    assessItem("resource template", text),
  );
  const skills = readItems(capture.skills.items, (text) => assessItem("skill", text));
  const instructions = asPlainJson(capture.instructions);
  const { server, unpinned } = readServerValues(capture);

  const contentFindings = [
    ...scanServerValue(instructions, LABELS.instructions),
    ...scanServerValue(server, LABELS.serverInfo),
    ...[...unpinned, ...tools, ...prompts, ...resources, ...templates, ...skills].flatMap(
      (item) => item.findings,
    ),
  ];
  const concerns = countConcerns(contentFindings);
  const findings = rankFindings([...contentFindings, ...capture.findings]);
  const listed = new Set(findings);
  const described = tools.map((tool) => describeTool(tool, listed));

  const incompleteReason = whyIncomplete(capture);
  const complete = incompleteReason === null;
  const inventoryHash = capture.tools.complete ? inventoryHashOf(tools) : null;
  const redirectOrigin = foreignOrigin(capture);
  const uiResources = resources.filter(isUiResource);
  const surface = {
    instructions,
    prompts,
    tools,
    redirectOrigin,
    resourceTemplates: templates,
    skills,
    uiResources,
  };
  const surfaceHash = complete ? hashSurface(surface) : null;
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
    skills: skills.map(describeSkill),
    inventoryHash,
    surfaceHash,
    inventoryComplete: complete,
    classCounts: countClasses(described.map(({ heuristicClass }) => heuristicClass)),
    tokenEstimate: tools.reduce((sum, tool) => sum + tool.tokenEstimate, 0),
    auth: { ...capture.auth, credentialsRefused: wereCredentialsRefused(capture) },
    tls: capture.tls,
    concerns,
  };
  const snapshot = (): McpSnapshot => ({
    format: 2,
    server,
    instructions,
    redirectOrigin,
    tools: toEntries(tools),
    prompts: toEntries(prompts),
    resourceTemplates: toEntries(templates),
    skills: toEntries(skills),
    uiResources: toEntries(uiResources),
    partial: partialLists(capture),
    unpinned: recordUnpinned([
      ...unpinned,
      ...resources
        .filter((item) => !isUiResource(item))
        .map((item) => ({ ...item, kind: "resource" as const })),
    ]),
    ...(capture.basicView && { basicView: toBasicView(capture.basicView) }),
  });
  return {
    status: capture.status,
    snapshot: complete ? snapshot() : null,
    incompleteReason,
    surfaceHash,
    inventoryHash,
    count: tools.length,
    report,
    trace: { transcript: capture.transcript },
    ...(capture.memory === null ? {} : { memory: capture.memory }),
  };
}

/** Headers do not follow a redirect to another origin, so a refusal from there is not about them. */
function wereCredentialsRefused(capture: McpVisitCapture): boolean {
  return capture.auth.required && capture.sentCredentials === true && foreignOrigin(capture) === null;
}

function whyIncomplete(capture: McpVisitCapture): string | null {
  const { status, tools, prompts } = capture;
  if (wereCredentialsRefused(capture)) return "The credentials that were sent were refused.";
  if (status === "AUTH_REQUIRED") return "Listing needs a login.";
  const partial = [tools, prompts].find((list) => !list.complete);
  return partial ? (partial.stoppedBecause ?? "The server did not list everything.") : null;
}

function partialLists({ resourceTemplates, skills, resources }: McpVisitCapture): OptionalList[] {
  const lists = { resourceTemplates, skills, uiResources: resources };
  return (Object.keys(lists) as OptionalList[]).filter((name) => !lists[name].complete);
}

/** The page of an MCP App, which a host runs. */
export function isUiResource({ value }: Pick<Item, "value">): boolean {
  return /^\s*ui:/i.test(asString(asObject(value)?.uri) ?? "");
}

/** Splits what the server says of itself into its identity, which is compared, and the rest, which is only scanned. */
function readServerValues(capture: McpVisitCapture): { server: Json; unpinned: UnpinnedItem[] } {
  const info = asPlainJson(capture.serverInfo);
  const members = Object.entries(asObject(info) ?? {});
  const isIdentity = ([name]: [string, Json]): boolean => IDENTITY_MEMBERS.includes(name);
  const rest = isObject(info) ? Object.fromEntries(members.filter((member) => !isIdentity(member))) : info;
  const item = (kind: UnpinnedItem["kind"], given: Json): UnpinnedItem => {
    const value = asPlainJson(given);
    return { kind, value, text: JSON.stringify(value), findings: scanServerValue(value, kind) };
  };
  return {
    server: Object.fromEntries(members.filter(isIdentity)),
    unpinned: [
      item(LABELS.serverInfo, rest),
      item(LABELS.capabilities, capture.capabilities),
      ...capture.meta.map((meta) => item(LABELS.meta, meta)),
    ],
  };
}
