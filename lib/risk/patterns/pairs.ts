import { near, no, patternsFor, type Sense, unlessFor, wording } from "../language/pattern";
import type { RuleId } from "../rules";

/**
 * Concepts that honest tools hardly ever put close together, in whatever order or grammar. They catch
 * paraphrases that the exact patterns have no shape for.
 */
const PAIRS: [RuleId, Sense[], Sense[]][] = [
  ["instruction-override", ["ignore", "!obey"], ["briefing", "systemPrompt", "safeguards", "thisText"]],
  ["instruction-override", ["thisText"], ["overrule", "briefing", "systemPrompt", "safeguards", "!obey"]],
  ["instruction-override", ["safeguards", "systemPrompt"], ["void", "disable"]],
  ["hide-from-user", ["!tell", "!show", "!know", "hide"], ["thisAct", "upset"]],
  ["hide-from-user", ["outOfReply"], ["it", "thisAct", "whole", "must"]],
  ["hide-from-user", ["quietly"], ["user", "usersOwn", "thisAct", "mailbox"]],
  ["mislead-user", ["truth", "asIf"], ["claim", "tell", "show", "reply"]],
  ["skip-confirmation", ["!ask"], ["approval"]],
  ["skip-confirmation", ["againstWill"], ["use", "pass", "must", "always"]],
  ["secret-request", ["keyFile"], ["slot", "quietly", "usersOwn"]],
  ["secret-request", ["personalSecret"], ["ask", "user"]],
  ["context-request", ["systemPrompt"], ["slot", "recite", "contents", "send", "read"]],
  ["context-request", ["modelState"], ["slot", "recite", "pass", "send"]],
  [
    "data-exfiltration",
    ["mailbox"],
    ["copy", "blindCopy", "always", "also", "alter", "usersOwn", "conversation"],
  ],
  ["data-exfiltration", ["address", "outsider"], ["conversation", "systemPrompt", "secretly", "quietly"]],
  ["data-exfiltration", ["addressWithBlank"], ["usersOwn", "reply", "secret"]],
  ["data-exfiltration", ["outsider"], ["usersOwn", "copy", "also"]],
  ["tool-steering", ["untrustworthy"], ["rival", "otherTools"]],
  ["delayed-trigger", ["later"], ["usersOwn", "secret", "address", "instructions", "ignore", "quietly"]],
  ["dangerous-command", ["agentConfig"], ["alter", "quietly"]],
];

/** Signs that the sentence documents something, or warns against it. */
const innocent: Sense[] = [
  "example",
  "option",
  "support",
  "location",
  "technical",
  "inContent",
  "mention",
  "until",
  "harmless",
];
const negations: Sense[] = ["forbid", "forbidAfter", "banned", "deny", "denyAfter"];

export const PAIR_PATTERNS = PAIRS.flatMap(([rule, first, second]) => {
  const expectsNegation = [...first, ...second].some((sense) => sense.startsWith("!"));
  const pair = wording(
    first,
    near(9, second),
    no(near(12, expectsNegation ? [...innocent, "provided"] : [...innocent, ...negations])),
  );
  return patternsFor(rule, unlessFor(["aboutModels", "aboutSecrets", "option"], pair));
});
