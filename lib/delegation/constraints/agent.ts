import { z } from "zod";
import { type Evaluation, type Kind, lacks, trustLevelSchema, type Use } from "./constraint";

const LEVELS = trustLevelSchema.options;

export const trustLevel: Kind<number> = {
  spellings: {
    requiredTrustLevel: trustLevelSchema.transform((level) => LEVELS.indexOf(level)),
    minTrustLevel: z.int().min(0).max(100),
  },
  isOpen: (least) => least === 0,
  narrows: (child, parent) => child >= parent,
  evaluate(least, { trustLevel: level }) {
    if (least === 0) return { met: true, detail: "Every agent is at least L0." };
    if (least >= LEVELS.length) return { met: null, detail: `${least} is not on the scale of L0 to L4.` };
    if (level === undefined) return lacks("trustLevel");
    const met = LEVELS.indexOf(level) >= least;
    return { met, detail: `${level} is ${met ? "at least" : "below"} L${least}.` };
  },
};

export function evaluateAttestation({ attested, configHash }: Use): Evaluation {
  if (attested === undefined) return { met: false, detail: "The leaf token has no configAttestation." };
  if (configHash === undefined) return lacks("configHash");
  const met = configHash === attested;
  return { met, detail: `The agent's configuration is ${met ? "" : "not "}the one that its token attests.` };
}

export const configHash: Kind<string> = {
  spellings: { requiredConfigHash: z.string().min(1) },
  narrows: (child, parent) => child === parent,
  evaluate: (required, use) =>
    use.attested === required
      ? evaluateAttestation(use)
      : { met: false, detail: "The leaf token's configAttestation is not the required hash." },
};

function requirement(name: string, evaluate: (use: Use) => Evaluation): Kind<boolean> {
  return {
    spellings: { [name]: z.boolean() },
    isOpen: (required) => !required,
    narrows: (child) => child,
    evaluate: (required, use) => (required ? evaluate(use) : { met: true, detail: "It is not required." }),
  };
}

export const configAttestation = requirement("requiredConfigAttestation", evaluateAttestation);

export const actionReceipt = requirement("requireReceipt", () => ({
  met: null,
  detail: "Only whoever runs the call can issue its receipt.",
}));
