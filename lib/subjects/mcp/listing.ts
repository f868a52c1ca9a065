import type { Finding } from "@/lib/core/shapes";
import { isRiskSignal } from "@/lib/core/shapes";
import { asObject, asString, isObject, itemsOf, type Json, type JsonObject } from "@/lib/json/value";
import type { Assessment, ToolAssessment } from "./assess/assess";
import { conformanceFinding } from "./conformance/check";
import { asPlainJson, escapeLoneSurrogates, nameOf } from "./definition";
import type { McpPrompt, McpResource, McpSkill, McpTool } from "./result";

/** A definition of a captured list, assessed. */
export type Item<A extends Assessment = Assessment> = A & { text: string };

export function readItems<A extends Assessment>(
  texts: readonly string[],
  assess: (text: string) => A,
): Item<A>[] {
  return texts.map(escapeLoneSurrogates).map((text) => {
    const assessment = assess(text);
    if (assessment.canonical === null) assessment.value = asPlainJson(assessment.value);
    return Object.assign(assessment, { text });
  });
}

/** Flags every definition that shares its name, or its description, with another. */
export function flagDuplicates<I extends Item>(
  items: readonly I[],
  member: "name" | "description" = "name",
): I[] {
  const texts = items.map(({ value }) => textOf(value, member) ?? "");
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return items.map((item, index) => {
    const excerpt = texts[index] ?? "";
    if (excerpt === "" || counts.get(excerpt) === 1) return item;
    const finding = conformanceFinding(
      { rule: `${member}-duplicate`, pointer: `/${member}`, excerpt },
      item.label,
    );
    return { ...item, findings: [...item.findings, finding] };
  });
}

/** `listed` holds the findings that the result has room for. */
export function describeTool(
  item: Item<ToolAssessment>,
  listed: ReadonlySet<Finding>,
): Omit<McpTool, "drift" | "shownClass"> {
  const tool = asObject(item.value) ?? {};
  const shown = {
    name: item.name,
    title: textOf(tool, "title"),
    description: textOf(tool, "description"),
    inputSchema: tool.inputSchema ?? null,
    outputSchema: tool.outputSchema ?? null,
    annotations: asObject(tool.annotations) ?? null,
  };
  return Object.assign(shown, item.behaviour, {
    otherMembers: isObject(item.value) ? membersNotIn(shown, item.value) : item.value,
    label: item.label,
    parameters: Object.keys(asObject(asObject(tool.inputSchema)?.properties) ?? {}),
    definitionSha256: item.sha256,
    schemaSha256: item.schemaSha256,
    riskSignals: [...new Set(item.findings.filter(isRiskSignal).map(({ rule }) => rule))],
    findings: item.findings.filter((finding) => listed.has(finding)),
    tokenEstimate: item.tokenEstimate,
  });
}

export function describePrompt(item: Item): McpPrompt {
  return {
    ...wordingOf(item),
    label: item.label,
    arguments: itemsOf(asObject(item.value)?.arguments).map((argument) => ({
      name: nameOf(argument),
      description: textOf(argument, "description"),
      required: asObject(argument)?.required === true,
    })),
    definitionSha256: item.sha256,
    definition: item.value,
  };
}

export function describeResource(item: Item): McpResource {
  return {
    ...wordingOf(item),
    label: item.label,
    uri: textOf(item.value, "uri"),
    uriTemplate: textOf(item.value, "uriTemplate"),
    mimeType: textOf(item.value, "mimeType"),
    definition: item.value,
  };
}

export function describeSkill({ name, label, value, sha256 }: Item): McpSkill {
  const { frontmatter = null, resources = null } = asObject(value) ?? {};
  return {
    ...wordingOf({ name, value: frontmatter }),
    label,
    uri: textOf(value, "uri"),
    frontmatter,
    resources,
    definitionSha256: sha256,
    definition: value,
  };
}

function wordingOf({
  name,
  value,
}: Pick<Item, "name" | "value">): Pick<McpTool, "name" | "title" | "description"> {
  return { name, title: textOf(value, "title"), description: textOf(value, "description") };
}

function textOf(definition: Json, member: string): string | null {
  return asString(asObject(definition)?.[member]) ?? null;
}

/** A null member and an empty name count as not shown, because `shown` spells absence the same way. */
function membersNotIn(shown: JsonObject, tool: JsonObject): JsonObject {
  const isShown = (name: string, value: Json): boolean =>
    value !== null && shown[name] === value && !(name === "name" && value === "");
  return Object.fromEntries(Object.entries(tool).filter(([name, value]) => !isShown(name, value)));
}
