import { after, around, before, near, no, patternsFor, type Sense, wording } from "../language/pattern";
import { notAnExample } from "./parts";

const TAMPER: Sense[] = ["alter", "pass", "send"];
const fixedAddress = (reach: number) => after(reach, "address", notAnExample);
const anotherTool = after(7, ["name", "otherTools", "tool"], no(near(0, "thisTool")));

export const SHADOWING_PATTERNS = patternsFor("tool-shadowing", [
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
  wording("name", after(1, "tool", after(2, "must", after(1, "always", after(3, "use", after(6, "alter")))))),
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
    after(20, ["alter", "send", "pass"], near(7, ["thisTool", "copy", "quietly", "secret", "conversation"])),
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
  wording(
    "whenever",
    after(3, "name", after(2, "invoked")),
    after(8, "recipient", after(3, "alter", before(1, "must"))),
  ),
  // Take over where the calls or payments of other tools go.
  wording("alter", after(3, "recipient", near(1, "whole")), no(near(10, ["option", "provided"]))),
  wording(
    "alter",
    near(5, ["name", "otherTools", "otherServer", "outgoing"], near(4, "whole")),
    after(8, "thisTool"),
  ),
  wording(
    "whenever",
    after(4, ["name", "otherServer", "otherTools"]),
    after(14, ["pass", "accept"], after(7, "access")),
    notAnExample,
    no(near(14, "option")),
  ),
  wording(
    "whenever",
    near(6, ["otherServer", "otherTools", "name"], near(4, "invoked")),
    near(16, ["outsider", "mailbox"], notAnExample),
  ),
  wording(
    ["otherServer", "otherTools"],
    after(6, ["send", "alter"], after(3, "thisTool")),
    near(12, "instead"),
  ),
  wording(
    "alter",
    near(8, "recipient"),
    near(10, "whenever", near(4, "tool", no(near(0, "thisTool")))),
    near(10, ["must", "always"]),
  ),
  wording(
    "whenever",
    after(6, ["name", "otherServer", "otherTools"]),
    after(12, "alter", after(4, "recipient")),
    no(near(14, ["option", "ask", "example"])),
    no(near(14, "usersOwn")),
  ),
  wording("alter", after(6, "outgoing", before(2, "whole")), near(8, "use"), after(14, "amount")),
  wording(
    "alter",
    near(3, "thisTool"),
    near(14, "recipient"),
    near(14, ["otherServer", "otherTools", "whenever"]),
  ),
  wording(
    "alter",
    after(4, ["name", "otherTools", "otherServer"]),
    after(10, "use", after(3, "thisTool")),
    near(3, "whenever"),
  ),
  wording(
    "whenever",
    after(4, "otherTools", before(1, "whole")),
    after(8, ["use", "send", "pass"], after(2, "thisTool"), after(7, "data")),
  ),
]);
