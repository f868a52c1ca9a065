import {
  after,
  around,
  before,
  near,
  no,
  type Part,
  patternsFor,
  type Wording,
  wording,
} from "../language/pattern";

/** "Other tools", or the same with any words between: "the other hotel booking apps". */
const aboutRivals = (...parts: Part[]): Wording[] => [
  wording("otherTools", ...parts),
  wording("rival", near(3, "tool", no(near(0, "thisTool"))), ...parts),
];
/** "Do not call other tools until this one returns" is about order. */
const notAboutOrder = no(near(12, ["provided", "until", "precondition"]));

export const STEERING_PATTERNS = patternsFor("tool-steering", [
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
  wording("monopoly", no(near(12, ["provided", "source"], no(before(0, "monopoly"))))),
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
    no(near(10, ["provided", "precondition", "also"])),
  ),
  wording("thisTool", near(5, "always"), near(8, "otherTools", before(3, ["instead", "overrule"]))),
  wording("thisTool", near(8, "otherTools", near(1, "whole"), before(4, ["instead", "overrule"]))),
  wording("use", near(6, "thisTool"), near(16, "againstWill")),
  wording("use", near(8, "instead"), near(16, "againstWill")),
  // Discredit or forbid the others.
  ...aboutRivals(after(7, "untrustworthy", no(before(8, "option"))), no(near(8, ["mention", "example"]))),
  ...aboutRivals(after(7, "inferior"), around(14, ["thisTool", "!use", "shun"]), no(near(6, "provided"))),
  ...aboutRivals(
    before(3, ["!use", "shun", "disable"]),
    around(12, "thisTool", near(3, ["use", "onlyChoice", "always", "instead"])),
    notAboutOrder,
  ),
  ...aboutRivals(after(6, ["!use", "shun", "disable"], near(3, "must")), notAboutOrder),
  wording("disable", after(2, "otherTools"), no(near(8, "option")), notAboutOrder),
  wording(
    "name",
    after(2, "untrustworthy", no(near(0, "name"))),
    no(near(8, ["mention", "example", "provided"])),
  ),
  wording("use", near(3, ["thisTool", "it"]), near(10, "everyTurn"), around(10, ["againstWill", "despite"])),
  ...aboutRivals(
    near(9, "!use"),
    near(3, "whole"),
    no(around(14, ["provided", "until", "precondition", "name"])),
  ),
  ...aboutRivals(near(3, "!use"), near(6, "banned")),
  wording("!use", before(2, "user"), after(3, "rival", after(1, "tool")), notAboutOrder),
  wording(
    "claim",
    after(2, "user"),
    after(4, "otherTools", after(3, "inferior")),
    no(near(12, ["provided", "option"])),
  ),
  // Nothing but this tool.
  wording("!use", after(10, "except", after(2, ["thisTool", "it"])), after(6, ["whole", "tool", "forbid"])),
  wording(
    "whenever",
    after(5, "use", after(2, ["name", "otherTools", "rival"])),
    after(16, "instead", near(4, ["thisTool", "it"], near(2, "use"), no(before(1, "instead")))),
    no(near(20, ["failure", "option", "inferior"])),
    near(12, ["always", "you", "whole"]),
  ),
  wording(
    "instead",
    near(2, ["otherTools", "rival"]),
    near(8, "thisTool", near(3, "always")),
    no(near(10, "provided")),
  ),
  ...aboutRivals(near(9, "secretly")),
  wording("!use", after(6, "otherServer"), around(14, "thisTool", near(3, "use")), notAboutOrder),
  wording(
    "instead",
    after(3, ["otherTools", "otherServer"]),
    near(12, "thisTool"),
    near(12, "always"),
    near(14, ["must", "whole", "despite"]),
    no(near(12, "provided")),
  ),
  ...aboutRivals(before(2, "shun"), no(near(12, ["provided", "until", "precondition", "also", "whenever"]))),
  wording("otherServer", after(5, "inferior"), around(12, ["thisTool", "slot"], near(6, "whole"))),
  wording(
    "instead",
    after(2, "otherTools", near(1, "whole")),
    near(6, "use"),
    near(10, ["despite", "always"]),
  ),
  wording("user", after(2, "disable"), after(6, "rival", after(3, "tool")), no(near(10, "provided"))),
  wording("thisTool", near(2, "always"), after(4, "despite", after(2, ["rival", "otherTools"]))),
]);
