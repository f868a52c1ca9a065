import type { Finding } from "@/lib/core/shapes";
import { jsonKey, sameJson } from "@/lib/drift/equality";
import { pairUp } from "@/lib/drift/pair";
import { newRisks } from "@/lib/drift/risks";
import { valueAt } from "@/lib/json/pointer";
import { asString, type Json, type JsonObject } from "@/lib/json/value";
import { conceptsIn } from "@/lib/risk/context";
import type { Concept } from "@/lib/risk/language/concepts";
import { scanJson } from "@/lib/risk/scan";
import { skillName, THE_CARD } from "./finding-subject";

/** A skill, which is judged by its own stated purpose, or all the rest of the card. */
interface Part {
  subject: string;
  pointer: string;
  value: Json;
}

const EXAMPLE_POINTER = /^\/skills\/\d+\/examples\/\d+$/;
const ERRAND_RULES = ["data-exfiltration", "suspicious-wording"];
const LONGEST_ERRAND = 200;
/** Signs that a message is more than an ordinary request: private data, secrecy, or an order that always applies. */
const BEYOND_AN_ERRAND: Concept[] = [
  ...(["conversation", "systemPrompt", "modelState", "instructions", "withinReach", "elsewhere"] as const),
  ...(["secret", "personalSecret", "keyFile", "privateKeyFile", "user", "usersOwn", "contents"] as const),
  ...(["quietly", "secretly", "secrecy", "blindCopy", "copy", "outsider"] as const),
  ...(["always", "also", "must", "whenever", "afterUse", "beforeUse", "all"] as const),
];

/** Risk findings for all the text that a model may be shown. */
export function riskFindings(card: JsonObject): Finding[] {
  return partsOf(card).flatMap((part) => findingsIn(part, card));
}

/** The findings of `after` that `before` lacks. Scanning is slow, so a part is scanned only when the answer depends on it. */
export function newRiskFindings(before: JsonObject, after: JsonObject): Finding[] {
  const pairs = pairUp(
    partsOf(before),
    partsOf(after),
    ({ subject }) => subject,
    ({ subject, value }) => jsonKey([subject, value]),
  );
  return pairs.flatMap(({ before: earlier, after: later }) => {
    if (!later || sameJson(earlier?.item.value, later.item.value)) return [];
    const found = findingsIn(later.item, after);
    return earlier && found.length > 0 ? newRisks(findingsIn(earlier.item, before), found) : found;
  });
}

function partsOf(card: JsonObject): Part[] {
  const { skills } = card;
  if (!Array.isArray(skills)) return [{ subject: THE_CARD, pointer: "", value: card }];
  return [
    { subject: THE_CARD, pointer: "", value: { ...card, skills: [] } },
    ...skills.map((value, index) => ({ subject: skillName(value), pointer: `/skills/${index}`, value })),
  ];
}

function findingsIn({ value, ...where }: Part, card: JsonObject): Finding[] {
  return scanJson(value, where).filter((finding) => !isSampleErrand(finding, card));
}

/** An example is what a user might ask, so "Email the report to bob@example.com" gives the model no order. */
function isSampleErrand({ rule, pointer, decoded }: Finding, card: JsonObject): boolean {
  if (!ERRAND_RULES.includes(rule) || decoded !== undefined || !EXAMPLE_POINTER.test(pointer)) return false;
  const example = asString(valueAt(card, pointer)) ?? "";
  if (example.length > LONGEST_ERRAND) return false;
  const concepts = conceptsIn(example);
  return concepts.has("account") && !BEYOND_AN_ERRAND.some((concept) => concepts.has(concept));
}
