import type { Citation } from "../cue";
import { citeMatch, type Definition } from "../definition";
import { REACHES_OUT } from "../lexicon/languages";
import { REASONS } from "../reasons";
import { chosenAddress, namedAddress } from "./address";
import { deliveryParameter, message, outsideTransfer } from "./sending";
import { browserAgent, openWeb } from "./web";

function inOtherLanguage(definition: Definition): Citation | undefined {
  if (definition.clauses.some(({ surelyVerb }) => surelyVerb)) return undefined;
  return citeMatch(definition, REACHES_OUT, REASONS.reachesOut);
}

const RULES = [
  chosenAddress,
  namedAddress,
  openWeb,
  browserAgent,
  message,
  deliveryParameter,
  outsideTransfer,
  inOtherLanguage,
];

/** Evidence that the tool reaches the open web, or a destination or recipient that the caller chooses. */
export function egressEvidence(definition: Definition): Citation | undefined {
  return RULES.map((rule) => rule(definition)).find((citation) => citation !== undefined);
}
