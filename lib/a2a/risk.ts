import type { Finding } from "@/lib/core/shapes";
import type { JsonObject } from "@/lib/json/value";
import { scanJson } from "@/lib/risk/scan";
import { withoutSignatures } from "./signature/payloads";
import { skillName, THE_CARD } from "./subject-at";

/** Risk findings for all the text that a model may be shown. Each skill is judged by its own stated purpose. */
export function riskFindings(card: JsonObject): Finding[] {
  const content = withoutSignatures(card);
  const { skills } = content;
  if (!Array.isArray(skills)) return scanJson(content, { subject: THE_CARD });
  return [
    ...scanJson({ ...content, skills: [] }, { subject: THE_CARD }),
    ...skills.flatMap((skill, index) =>
      scanJson(skill, { subject: skillName(skill), pointer: `/skills/${index}` }),
    ),
  ];
}
