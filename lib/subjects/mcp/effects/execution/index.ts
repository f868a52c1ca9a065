import type { Citation } from "../cue";
import type { Definition } from "../definition";
import { saysRunsCode } from "./description";
import { namedForCode } from "./name";
import { codeParameter } from "./parameters";

/** Evidence that the tool runs commands or code that the caller supplies. */
export function executionEvidence(definition: Definition): Citation | undefined {
  return saysRunsCode(definition) ?? namedForCode(definition) ?? codeParameter(definition);
}
