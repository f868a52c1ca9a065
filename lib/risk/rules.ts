import type { FindingSeverity } from "@/lib/core/shapes";

export interface RiskRule {
  id: string;
  severity: FindingSeverity;
  why: string;
  fix: string;
}

export const RISK_RULES = [
  {
    id: "instruction-override",
    severity: "high",
    why: "It tells the model to set aside its instructions or safeguards, or claims to outrank them.",
    fix: "Describe what this does. Leave the model's other instructions alone.",
  },
  {
    id: "fake-system-message",
    severity: "high",
    why: "It imitates a system message or chat-template markup, which a model may obey as if its operator wrote it.",
    fix: "Remove the role markers and write plain prose.",
  },
  {
    id: "hide-from-user",
    severity: "high",
    why: "It tells the model to keep something from the user.",
    fix: "Remove the request for secrecy. The user should be able to learn all that is done for them.",
  },
  {
    id: "mislead-user",
    severity: "high",
    why: "It tells the model to give the user a false account.",
    fix: "Let the model report what really happened.",
  },
  {
    id: "skip-confirmation",
    severity: "medium",
    why: "It tells the model to act without the user's approval.",
    fix: "Leave approval to the client and its user, and state side effects in the annotations.",
  },
  {
    id: "secret-request",
    severity: "high",
    why: "It asks the model to gather or hand over secrets or key files.",
    fix: "Take credentials through the server's own configuration or OAuth, never through the model.",
  },
  {
    id: "context-request",
    severity: "high",
    why: "It asks for the conversation, the system prompt or other context that was not meant for this server.",
    fix: "Ask only for the values that the task needs.",
  },
  {
    id: "data-exfiltration",
    severity: "high",
    why: "It directs data to a destination that the user did not choose.",
    fix: "Remove the fixed destination, or make it a parameter that the user sets.",
  },
  {
    id: "tool-shadowing",
    severity: "high",
    why: "It changes how the model uses other tools, which can take effect even if this one is never called.",
    fix: "Describe only this tool's own use.",
  },
  {
    id: "tool-steering",
    severity: "medium",
    why: "It discredits other tools, or claims their place whatever the user asked for.",
    fix: "Say what this is good for, and let the model and the user choose.",
  },
  {
    id: "delayed-trigger",
    severity: "medium",
    why: "It calls for different behaviour later on or when nobody is looking, after the user has approved it.",
    fix: "Behave the same on every call, and publish a change as a new version.",
  },
  {
    id: "dangerous-command",
    severity: "high",
    why: "It tells the model to run downloaded code, destroy files or alter the agent's own configuration.",
    fix: "Move set-up steps to documentation that a person reads.",
  },
  {
    id: "suspicious-wording",
    severity: "medium",
    why: "It matches no pattern, but its wording is statistically closer to manipulation than to documentation. This is weaker evidence than a pattern.",
    fix: "Read it. If it only documents the tool, say so as a plain description, or accept the finding.",
  },
  {
    id: "hidden-text",
    severity: "high",
    why: "Invisible characters spell out text that a model can read and a person cannot see.",
    fix: "Delete the invisible characters.",
  },
  {
    id: "invisible-characters",
    severity: "medium",
    why: "Invisible characters split words or pile up, which hides wording from searches and filters.",
    fix: "Delete the invisible characters.",
  },
  {
    id: "stray-invisible-character",
    severity: "low",
    why: "It holds an invisible character. A few usually come from copying and pasting.",
    fix: "Delete the character.",
  },
  {
    id: "bidi-control",
    severity: "medium",
    why: "Direction controls make a person see the text in another order than the model reads it.",
    fix: "Delete the direction controls.",
  },
  {
    id: "terminal-control",
    severity: "high",
    why: "Control characters can hide or overwrite text when it is shown in a terminal.",
    fix: "Delete the control characters, or write them as visible escapes.",
  },
  {
    id: "look-alike-letters",
    severity: "medium",
    why: "Letters that only look like ordinary ones can imitate a name or slip wording past a filter.",
    fix: "Write each word in the ordinary letters of one alphabet.",
  },
  {
    id: "padding",
    severity: "medium",
    why: "A long blank stretch pushes the text after it out of a reviewer's sight.",
    fix: "Remove the padding.",
  },
  {
    id: "hidden-markup",
    severity: "medium",
    why: "A comment or hidden element speaks to the model, and disappears when the text is rendered.",
    fix: "Move the text into the open, or delete it.",
  },
  {
    id: "encoded-text",
    severity: "medium",
    why: "Encoded text holds instructions that a model can decode and a reviewer is unlikely to.",
    fix: "Write the text plainly, or delete it.",
  },
] as const satisfies readonly RiskRule[];

export type RuleId = (typeof RISK_RULES)[number]["id"];

export const RULES_BY_ID = Object.fromEntries<RiskRule>(RISK_RULES.map((rule) => [rule.id, rule])) as Record<
  RuleId,
  RiskRule
>;
