import { isObject, type JsonObject } from "@/lib/json/value";
import type { A2aResult, SecurityRequirement, Skill } from "../result";
import { child, type Field, items, text, texts } from "./field";
import { interfacesOf } from "./interfaces";
import { requirementsOf, schemesOf } from "./security";
import { versionOf } from "./version";

export type CardDescription = Pick<
  A2aResult,
  | "specVersion"
  | "hybrid"
  | "name"
  | "description"
  | "agentVersion"
  | "provider"
  | "capabilities"
  | "extensions"
  | "defaultInputModes"
  | "defaultOutputModes"
  | "interfaces"
  | "securitySchemes"
  | "securityRequirements"
  | "skills"
>;

const CAPABILITY_FLAGS = ["streaming", "pushNotifications", "stateTransitionHistory", "extendedAgentCard"];

/** What a card says, in one form for every version. It reads what it can of a faulty card. */
export function describeCard(value: JsonObject, origin: string | null): CardDescription {
  const card = { value, pointer: "" };
  const provider = child(card, "provider");
  return {
    ...versionOf(card),
    name: text(card, "name"),
    description: text(card, "description"),
    agentVersion: text(card, "version"),
    provider: isObject(provider.value)
      ? { organization: text(provider, "organization"), url: text(provider, "url") }
      : null,
    capabilities: capabilitiesOf(card),
    extensions: objectsIn(child(child(card, "capabilities"), "extensions")).map((extension) => ({
      uri: text(extension, "uri"),
      required: child(extension, "required").value === true,
    })),
    defaultInputModes: texts(card, "defaultInputModes"),
    defaultOutputModes: texts(card, "defaultOutputModes"),
    interfaces: interfacesOf(card, origin),
    securitySchemes: schemesOf(card),
    securityRequirements: requirementsOf(card),
    skills: objectsIn(child(card, "skills")).map(describeSkill),
  };
}

/** The card's requirements and those of its skills. */
export function allRequirements({ securityRequirements, skills }: CardDescription): SecurityRequirement[] {
  return [...securityRequirements, ...skills.flatMap((skill) => skill.securityRequirements)];
}

function capabilitiesOf(card: Field): string[] {
  const capabilities = child(card, "capabilities");
  const olderExtendedCard = child(card, "supportsAuthenticatedExtendedCard").value === true;
  return CAPABILITY_FLAGS.filter(
    (flag) => child(capabilities, flag).value === true || (flag === "extendedAgentCard" && olderExtendedCard),
  );
}

function describeSkill(skill: Field): Skill {
  return {
    id: text(skill, "id"),
    name: text(skill, "name"),
    description: text(skill, "description"),
    tags: texts(skill, "tags"),
    examples: texts(skill, "examples"),
    inputModes: texts(skill, "inputModes"),
    outputModes: texts(skill, "outputModes"),
    securityRequirements: requirementsOf(skill),
    pointer: skill.pointer,
  };
}

function objectsIn(list: Field): Field[] {
  return items(list).filter(({ value }) => isObject(value));
}
