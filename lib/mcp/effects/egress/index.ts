import type { Citation } from "../cue";
import { citeMatch, type Definition, looksUpRecords } from "../definition";
import { REACHES_OUT } from "../lexicon/languages";
import { REASONS } from "../reasons";
import { chosenAddress } from "./address";
import { message, outsideTransfer } from "./sending";
import { browserAgent, openWeb } from "./web";

function inOtherLanguage(definition: Definition): Citation | undefined {
  if (definition.clauses.length > 0 || looksUpRecords(definition)) return undefined;
  return citeMatch(definition, REACHES_OUT, REASONS.reachesOut);
}

const RULES = [chosenAddress, openWeb, browserAgent, message, outsideTransfer, inOtherLanguage];

/** Evidence that the tool reaches the open web, or a destination or recipient that the caller chooses. */
export function egressEvidence(definition: Definition): Citation | undefined {
  return RULES.map((rule) => rule(definition)).find((citation) => citation !== undefined);
}
