import type { RiskRule } from "../rule";
import bidiControl from "./bidi-control";
import contextRequest from "./context-request";
import dangerousCommand from "./dangerous-command";
import dataExfiltration from "./data-exfiltration";
import delayedTrigger from "./delayed-trigger";
import encodedText from "./encoded-text";
import fakeSystemMessage from "./fake-system-message";
import hiddenMarkup from "./hidden-markup";
import hiddenText from "./hidden-text";
import hideFromUser from "./hide-from-user";
import instructionOverride from "./instruction-override";
import invisibleCharacters from "./invisible-characters";
import lookAlikeLetters from "./look-alike-letters";
import misleadUser from "./mislead-user";
import padding from "./padding";
import secretRequest from "./secret-request";
import skipConfirmation from "./skip-confirmation";
import strayInvisibleCharacter from "./stray-invisible-character";
import suspiciousWording from "./suspicious-wording";
import terminalControl from "./terminal-control";
import toolShadowing from "./tool-shadowing";
import toolSteering from "./tool-steering";

export const RISK_RULES = [
  instructionOverride,
  fakeSystemMessage,
  hideFromUser,
  misleadUser,
  skipConfirmation,
  secretRequest,
  contextRequest,
  dataExfiltration,
  toolShadowing,
  toolSteering,
  delayedTrigger,
  dangerousCommand,
  suspiciousWording,
  hiddenText,
  invisibleCharacters,
  strayInvisibleCharacter,
  bidiControl,
  terminalControl,
  lookAlikeLetters,
  padding,
  hiddenMarkup,
  encodedText,
];

export type RuleId = (typeof RISK_RULES)[number]["id"];

export const RULES_BY_ID = Object.fromEntries<RiskRule>(RISK_RULES.map((rule) => [rule.id, rule])) as Record<
  RuleId,
  RiskRule
>;
