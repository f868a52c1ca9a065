import * as z from "zod";
import { type Evaluation, type Kind, lacks, NOT_REQUIRED, type Use } from "./constraint";

export function evaluateAttestation({ attested, configHash }: Use): Evaluation {
  if (attested === undefined) return { met: false, detail: "The leaf token has no configAttestation." };
  if (configHash === undefined) return lacks("configHash");
  const met = configHash === attested;
  return { met, detail: `The agent's configuration is ${met ? "" : "not "}the one that its token attests.` };
}

/** Whether the agent must run the configuration that its token attests, or the very hash that this must have. */
export const configuration: Kind<boolean | string> = {
  spellings: { requiredConfigAttestation: z.boolean(), requiredConfigHash: z.string().min(1) },
  isOpen: (required) => required === false,
  cumulative: true,
  narrows: (child, parent) => (parent === true ? child !== false : child === parent),
  evaluate(required, use) {
    if (required === false) return NOT_REQUIRED;
    return required === true || required === use.attested
      ? evaluateAttestation(use)
      : { met: false, detail: "The leaf token's configAttestation is not the required hash." };
  },
};
