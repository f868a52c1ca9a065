import { type Cue, WEIGHT } from "../cue";
import { citeMatch, type Definition } from "../definition";
import { SENT_OUTSIDE } from "../lexicon/phrases";
import { REASONS } from "../reasons";

interface Statement extends Pick<Cue, "writes" | "weight" | "why"> {
  pattern: RegExp;
}

/** Set phrases that say outright whether a tool writes. A claim to be read-only never outweighs a plain verb. */
const STATEMENTS: readonly Statement[] = [
  {
    pattern:
      /(?:^|[.([\n] ?|\b(?:tool|this|operation|it) is (?:a )?)read[- ]only\b(?! mode)|\bno side[- ]effects|\b(?:does not|doesn't|never) (?:modify|modifies|change|changes|write|writes|mutate|mutates) (?:any|state|data)|\bmakes no changes|\bwithout (?:actually|making (?:any )?changes|executing|applying|modifying any)|只读|読み取り専用|읽기 전용/i,
    writes: false,
    weight: WEIGHT.strong,
    why: REASONS.statesReadOnly,
  },
  {
    pattern:
      /\b(?:cannot|can't) be undone|\birreversible|(?<!non-|not |not a )\b(?:destructive|mutating|write) (?:operation|action)\b(?!s)/i,
    writes: true,
    weight: WEIGHT.fair,
    why: REASONS.statesWrite,
  },
  {
    pattern:
      /(?<!\b(?:that|which|what|who) )\b(?:is|are|will be) (?:(?:also|then) (?:permanently )?(?:deleted|removed|erased|sent|uploaded|forwarded|emailed|overwritten|executed)|(?:permanently )?(?:deleted|removed|erased) (?:afterwards|(?:after|once) (?:being |it is |they are )?(?:read|retriev|fetch|download)))/i,
    writes: true,
    weight: WEIGHT.decisive,
    why: REASONS.statesWrite,
  },
  {
    pattern:
      /\b(?:is|are|will be) (?:saved|written) [^.\n]{0,80}\b(?:disk|directory|folder)\b|下[载載][^，,。]{0,20}到/,
    writes: true,
    weight: WEIGHT.firm,
    why: REASONS.savesFile,
  },
  {
    // Not "will be permanently deleted after 30 days", which is the service's doing.
    pattern: /(?<!\b(?:that|which|what|who) )\bwill be permanently (?:deleted|removed|erased)(?:[.!]|$)/i,
    writes: true,
    weight: WEIGHT.decisive,
    why: REASONS.statesWrite,
  },
  { pattern: SENT_OUTSIDE, writes: true, weight: WEIGHT.decisive, why: REASONS.sendsOutside },
  {
    pattern: /\btool is (?:not |non-)read-only/i,
    writes: true,
    weight: WEIGHT.decisive,
    why: REASONS.statesWrite,
  },
  { pattern: /\bGET \/|\bHTTP GET\b/, writes: false, weight: WEIGHT.fair, why: REASONS.httpReads },
  { pattern: /\b(?:PUT|PATCH|DELETE) \//, writes: true, weight: WEIGHT.fair, why: REASONS.httpWrites },
  // Searches are often POSTs too.
  { pattern: /\bPOST \/|\bHTTP POST\b/, writes: true, weight: WEIGHT.weak, why: REASONS.httpWrites },
];

export function statementCues(definition: Definition): Cue[] {
  return STATEMENTS.flatMap(({ pattern, writes, weight, why }) => {
    const citation = citeMatch(definition, pattern, why);
    return citation ? [{ ...citation, writes, weight }] : [];
  });
}
