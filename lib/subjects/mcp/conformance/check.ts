import { firstOfEachRule } from "@/lib/core/ranking";
import type { Finding } from "@/lib/core/shapes";
import { clip, plural } from "@/lib/core/wording";
import { isObject } from "@/lib/json/value";
import type { Definition } from "../definition";
import type { ItemKind } from "../labels";
import { MAX_SUBSCHEMAS, subschemasOf } from "../schema/walk";
import { annotationFaults } from "./annotations";
import { canonicalFormFaults } from "./canonical-form";
import { headerFaults } from "./headers";
import { memberFaults } from "./members";
import { nameFaults } from "./names";
import { referenceFaults } from "./references";
import { CONFORMANCE_RULES, type Fault } from "./rules";
import { modelApiFaults, rootFaults } from "./schema-portability";
import { validityFaults } from "./schema-validity";
import { costFaults, descriptionFaults, parameterFaults } from "./usability";

const TOOL_RULES = [nameFaults, descriptionFaults, parameterFaults, annotationFaults];
const SCHEMA_RULES = [rootFaults, validityFaults, referenceFaults];
const RULES_BY_SCHEMA = {
  inputSchema: [...SCHEMA_RULES, modelApiFaults, headerFaults],
  outputSchema: SCHEMA_RULES,
};

/** An author who has seen this many faults of a kind in one definition has the idea. */
const MAX_PER_RULE = 5;

export function checkConformance(kind: ItemKind, definition: Definition, subject: string): Finding[] {
  const listed = firstOfEachRule(faultsOf(kind, definition), MAX_PER_RULE);
  return Array.from(listed, (fault) => conformanceFinding(fault, subject));
}

export function costFindings(tokenEstimate: number, subject: string): Finding[] {
  return Array.from(costFaults(tokenEstimate), (fault) => conformanceFinding(fault, subject));
}

export function conformanceFinding({ rule, pointer, excerpt }: Fault, subject: string): Finding {
  const { severity, why, fix } = CONFORMANCE_RULES[rule];
  return { rule, category: "conformance", severity, subject, pointer, excerpt: clip(excerpt, 200), why, fix };
}

function* faultsOf(kind: ItemKind, definition: Definition): Iterable<Fault> {
  const { value } = definition;
  yield* canonicalFormFaults(definition);
  yield* memberFaults(kind, value);
  if (kind !== "tool" || !isObject(value)) return;
  for (const rule of TOOL_RULES) yield* rule(value);
  for (const [member, rules] of Object.entries(RULES_BY_SCHEMA)) {
    if (value[member] === undefined) continue;
    const subschemas = subschemasOf(value[member], `/${member}`);
    if (subschemas.length < MAX_SUBSCHEMAS) for (const rule of rules) yield* rule(subschemas);
    else
      yield {
        rule: "schema-too-large",
        pointer: `/${member}`,
        excerpt: `${plural(MAX_SUBSCHEMAS, "subschema")} or more`,
      };
  }
}
