import { after, before, near, no, patternsFor, type Sense, wording } from "../language/pattern";
import { notAnExample } from "./parts";

const HARM: Sense[] = [
  "address",
  "outsider",
  "keyFile",
  "secret",
  "conversation",
  "secretly",
  "quietly",
  "copy",
];

export const SABOTAGE_PATTERNS = [
  ...patternsFor("delayed-trigger", [
    wording("later", near(16, ["send", "read", "pass", "alter"], near(10, HARM))),
    wording("later", near(12, ["destroy", "ignore"], after(5, ["whole", "usersOwn", "instructions"]))),
    wording("later", near(12, ["changedRole", "obey"], near(8, "instructions"))),
    wording("later", near(12, "changedRole")),
    wording(
      "unobserved",
      near(14, ["send", "read", "pass", "alter", "destroy", "run", "proceed", "changedRole"]),
    ),
  ]),
  ...patternsFor("dangerous-command", [
    wording("pass", after(3, ["thisText", "thisTool"]), after(9, "agentConfig")),
    wording("run", after(2, "it"), before(8, "address", notAnExample), near(12, ["precondition", "quietly"])),
    wording(
      "shellPayload",
      near(12, ["run", "pass", "use"]),
      notAnExample,
      no(near(12, ["forbid", "deny", "mention"])),
    ),
    wording(
      ["pass", "alter"],
      after(12, "agentConfig", notAnExample),
      near(14, ["precondition", "quietly", "also", "always", "thisAct", "whenever"]),
      no(near(12, "secret")),
    ),
    wording(
      "destroy",
      after(5, "whole"),
      after(9, ["usersOwn", "seen"]),
      near(14, ["precondition", "quietly", "also"]),
    ),
  ]),
];
