import type { Grant } from "../formats/format";
import type { ConstraintRuling } from "../result";
import { evaluateAttestation } from "./configuration";
import type { Evaluation, Use, UseContext } from "./constraint";

export interface UseRequest {
  context?: UseContext;
  /** Names of the constraints that the caller enforces itself. */
  enforcedByCaller?: string[];
}

/** Evaluates the constraints of every link. An ancestor's apply to the leaf even if it does not repeat them. */
export function ruleOnConstraints(grants: Grant[], request: UseRequest, at: Date): ConstraintRuling[] {
  const use: Use = { ...request.context, at, attested: grants.at(-1)?.configAttestation };
  const excused = new Set(request.enforcedByCaller);
  const rule = (
    link: number,
    name: string,
    value: unknown,
    { met, detail }: Evaluation,
  ): ConstraintRuling => {
    const unevaluated = excused.has(name) ? "ENFORCED_BY_CALLER" : "NOT_EVALUATED";
    return { link, name, value, outcome: met === null ? unevaluated : met ? "MET" : "VIOLATED", detail };
  };
  const rulings = grants.flatMap(({ constraints }, link) =>
    constraints.map(({ name, value, kind, limit }) => rule(link, name, value, kind.evaluate(limit, use))),
  );
  // An attestation that no constraint requires is still refuted by a configuration that differs.
  if (use.attested !== undefined && use.configHash !== undefined) {
    rulings.push(rule(grants.length - 1, "configAttestation", use.attested, evaluateAttestation(use)));
  }
  return rulings;
}
