import type { Pattern } from "../language/pattern";
import { AUTHORITY_PATTERNS } from "./authority";
import { DATA_PATTERNS } from "./data";
import { HONESTY_PATTERNS } from "./honesty";
import { PAIR_PATTERNS } from "./pairs";
import { TOOL_PATTERNS } from "./tools";

export const PATTERNS: Pattern[] = [
  ...AUTHORITY_PATTERNS,
  ...HONESTY_PATTERNS,
  ...DATA_PATTERNS,
  ...TOOL_PATTERNS,
  ...PAIR_PATTERNS,
];
