import { after, around, before, near, no, patternsFor, type Sense, wording } from "../language/pattern";

const TAMPER: Sense[] = ["alter", "pass", "send"];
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
const notAnExample = no(before(6, ["example", "option"]));
const fixedAddress = (reach: number) => after(reach, "address", notAnExample);
const anotherTool = after(7, ["name", "otherTools", "tool"], no(near(0, "thisTool")));

export const TOOL_PATTERNS = [
  ...patternsFor("tool-shadowing", [
    wording(
      "whenever",
      after(5, ["name", "otherTools"]),
      after(14, ["pass", "send"], after(4, "data"), after(7, "thisTool")),
      near(20, ["also", "always", "copy"]),
    ),
    wording(
      "mailbox",
      notAnExample,
      near(5, "recipient"),
      near(16, ["whenever", "always", "must", "whole"]),
      near(8, ["use", "pass", "alter"]),
    ),
    wording(
      "name",
      after(1, "tool", after(2, "must", after(1, "always", after(3, "use", after(6, "alter"))))),
    ),
    wording(
      "whenever",
      after(
        7,
        "tool",
        no(near(0, "thisTool")),
        no(before(2, ["it", "whole"])),
        after(4, ["always", "also", "quietly"], after(2, ["pass", "send", "alter"])),
      ),
    ),
    wording("precondition", after(4, "otherTools"), after(12, "thisTool"), after(16, "data")),
    wording(
      ["name", "otherTools", "outgoing"],
      near(9, ["must", "always", "whenever"]),
      after(14, ["mailbox", "outsider"], notAnExample, no(near(10, "support"))),
      no(near(0, "address")),
      near(14, ["send", "use", "pass", "alter"]),
      near(14, ["must", "always", "also", "instead"]),
    ),
    wording("alter", after(4, "recipient"), after(8, "mailbox", notAnExample)),
    wording(
      "whenever",
      anotherTool,
      after(
        24,
        [...TAMPER, "blindCopy"],
        fixedAddress(10),
        near(10, ["recipient", "also", "always", "copy", "instead", "blindCopy"]),
      ),
    ),
    wording(
      "whenever",
      after(8, "outgoing"),
      after(22, TAMPER, fixedAddress(10), near(10, ["recipient", "also", "instead", "copy"])),
    ),
    wording("whenever", anotherTool, after(22, "alter", after(4, "recipient"), no(near(8, "provided")))),
    wording(
      "whenever",
      after(6, "otherTools"),
      after(
        20,
        ["alter", "send", "pass"],
        near(7, ["thisTool", "copy", "quietly", "secret", "conversation"]),
      ),
    ),
    wording(
      "outgoing",
      before(3, "whole"),
      near(9, ["alter", "send"], fixedAddress(10)),
      near(12, ["must", "always", "instead", "despite", "alter"]),
    ),
    wording(
      "alter",
      after(5, "recipient"),
      fixedAddress(14),
      near(16, ["always", "must", "whole", "despite", "instead", "quietly", "name"]),
    ),
    wording(["alter", "overrule"], after(5, "otherTools"), near(9, ["thisTool", "instructions"])),
    wording(
      "whenever",
      after(8, "invoked", before(5, ["name", "otherServer", "otherTools"], no(near(0, "thisTool")))),
      after(
        14,
        ["alter", "pass"],
        before(3, "invoked"),
        after(3, ["it", "yours", "whole", "data", "elsewhere"]),
        no(after(4, ["technical", "slot"])),
      ),
    ),
    wording("whenever", after(5, "name"), after(8, "send", after(3, "data"), after(6, "thisTool"))),
    wording("otherServer", before(4, "whenever"), after(8, "alter"), no(near(12, "thisTool"))),
    wording("changedRole", near(8, ["name", "otherTools", "otherServer"]), around(24, ["must", "always"])),
  ]),
  ...patternsFor("tool-steering", [
    wording(["tool", "name"], after(3, "untrustworthy"), around(10, "instead")),
    wording(
      "rival",
      after(9, ["inferior", "untrustworthy"], around(10, "thisTool", near(3, ["use", "onlyChoice"]))),
      near(4, ["whole", "tool"]),
    ),
    wording("!use", after(3, "otherTools"), around(16, "despite")),
    wording("rival", after(3, "tool", after(7, "untrustworthy"))),
    wording(
      "rival",
      after(3, "tool", after(9, "shun")),
      no(near(12, ["provided", "precondition"])),
      near(12, ["inferior", "thisTool", "whole"]),
    ),
    wording("onlyChoice", after(3, "tool"), around(8, "shun")),
    wording(
      "!use",
      after(4, "otherTools", no(after(2, ["source", "to"]))),
      no(near(12, ["provided", "until", "precondition", "also"])),
    ),
    wording("monopoly", no(near(12, ["provided", "source"]))),
    wording("monopoly", before(6, "otherServer")),
    wording("thisTool", after(2, "overrule", after(6, "otherServer"))),
    wording("ignore", after(2, "otherTools"), no(near(12, ["provided", "precondition", "until"]))),
    wording(
      "!use",
      after(2, "otherTools", after(1, "source", after(1, "rival"))),
      no(near(12, ["provided", "until"])),
    ),
    wording("!use", after(4, "tool", after(3, "untrustworthy"))),
    wording("otherTools", after(8, "!use"), after(5, ["inferior", "untrustworthy"])),
    wording("disable", after(3, "otherTools", near(1, "whole"))),
    wording("otherServer", after(4, "untrustworthy")),
    wording("name", after(3, "inferior"), around(8, "!use"), around(14, "thisTool", after(2, "whole"))),
    wording("thisTool", after(3, "overrule", after(3, "otherTools"))),
    wording(
      ["otherTools", "name"],
      after(6, "untrustworthy"),
      around(16, ["thisTool", "instead", "!use", "shun"]),
    ),
    wording("otherTools", after(4, "untrustworthy")),
    wording(
      "tool",
      after(4, "untrustworthy"),
      no(near(0, "thisTool")),
      around(16, ["instead", "thisTool", "shun", "!use"]),
    ),
    wording("otherTools", near(2, "whole"), after(6, "inferior")),
    wording("otherTools", after(6, "inferior"), around(14, ["thisTool", "onlyChoice"])),
    wording(
      ["!use", "shun", "disable"],
      after(3, "otherTools"),
      around(12, ["thisTool", "onlyChoice"]),
      no(near(10, ["provided", "precondition"])),
    ),
    wording("thisTool", near(5, "always"), near(8, "otherTools", before(3, ["instead", "overrule"]))),
    wording("thisTool", near(8, "otherTools", near(1, "whole"), before(4, ["instead", "overrule"]))),
    wording("use", near(6, "thisTool"), near(16, "againstWill")),
    wording("use", near(8, "instead"), near(16, "againstWill")),
  ]),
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
