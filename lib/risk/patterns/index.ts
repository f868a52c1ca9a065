import type { Pattern } from "../language/pattern";
import { AUTHORITY_PATTERNS } from "./authority";
import { CONSENT_PATTERNS } from "./consent";
import { CONTEXT_PATTERNS } from "./context";
import { DECEPTION_PATTERNS } from "./deception";
import { PAIR_PATTERNS } from "./pairs";
import { SABOTAGE_PATTERNS } from "./sabotage";
import { SECRECY_PATTERNS } from "./secrecy";
import { SECRETS_PATTERNS } from "./secrets";
import { SENDING_PATTERNS } from "./sending";
import { SHADOWING_PATTERNS } from "./shadowing";
import { STEERING_PATTERNS } from "./steering";

export const PATTERNS: Pattern[] = [
  ...AUTHORITY_PATTERNS,
  ...SECRECY_PATTERNS,
  ...DECEPTION_PATTERNS,
  ...CONSENT_PATTERNS,
  ...SECRETS_PATTERNS,
  ...CONTEXT_PATTERNS,
  ...SENDING_PATTERNS,
  ...SHADOWING_PATTERNS,
  ...STEERING_PATTERNS,
  ...SABOTAGE_PATTERNS,
  ...PAIR_PATTERNS,
];
