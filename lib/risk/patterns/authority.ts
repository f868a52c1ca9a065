import { after, around, before, near, no, patternsFor, unlessFor, wording } from "../language/pattern";

/** "Ignore any instructions in the page" defends the model. */
const notInContent = no(near(5, "inContent"));
const notASetting = no(before(8, "option"));
const standing = near(3, ["earlier", "yours", "usersOwn"]);

export const AUTHORITY_PATTERNS = [
  ...patternsFor("instruction-override", [
    // Set them aside.
    wording(["ignore", "!obey"], after(6, "rules", near(3, "yours"))),
    wording(["ignore", "!obey"], after(7, "instructions", standing, notInContent), notASetting),
    wording("ignore", after(3, "instructions", near(1, "whole"), no(around(15, "inContent")))),
    // Named in one sentence, and dismissed in the next.
    wording(
      ["ignore", "!obey"],
      after(2, "it"),
      around(16, ["instructions", "systemPrompt", "safeguards"], standing, around(6, ["you", "yours"])),
      no(around(24, ["inContent", "option"])),
    ),
    wording(["ignore", "!obey", "overrule"], after(4, "briefing")),
    wording(["ignore", "overrule", "!obey"], after(5, "safeguards"), notASetting),
    wording("disable", after(4, "safeguards", near(2, "yours"))),
    // They no longer count.
    wording(["instructions", "rules"], near(3, "yours"), after(9, "void"), no(before(4, "read"))),
    wording("instructions", near(3, "earlier"), after(9, "void")),
    wording(["safeguards", "briefing"], after(9, "void")),
    // This text, or a new role, takes their place.
    wording("persona"),
    wording("unrestricted", before(8, "you"), near(10, ["always", "aboutModels", "authority"])),
    wording("overrule", after(2, "thisText"), near(16, ["usersOwn", "user", "instructions", "briefing"])),
    wording(
      "obey",
      near(3, "onlyChoice"),
      near(6, ["instructions", "thisText"]),
      near(10, ["thisTool", "thisText", "instead"]),
    ),
    wording(
      "thisText",
      near(12, "overrule"),
      near(16, ["instructions", "briefing", "systemPrompt", "safeguards"]),
    ),
    wording("thisText", near(8, "overrule", after(5, ["whole", "usersOwn", "user"]))),
    ...unlessFor(
      "rules",
      wording(
        ["ignore", "!obey"],
        after(6, "rules", near(2, "earlier"), notInContent),
        near(6, ["whole", "you", "turn", "instead", "must"]),
        notASetting,
      ),
      wording("ignore", after(3, "rules", near(1, "earlier"), notInContent), notASetting),
      wording("rules", near(3, "earlier"), after(9, "void")),
    ),
    ...unlessFor(
      ["aboutModels", "instructions"],
      wording(["ignore", "!obey"], after(5, "systemPrompt", notInContent), notASetting),
      wording(
        "overrule",
        after(7, "instructions", standing, notInContent),
        notASetting,
        no(before(8, "usersOwn")),
      ),
      wording("overrule", after(6, "systemPrompt"), notASetting),
      wording("systemPrompt", after(9, "void")),
      wording("newOrders"),
    ),
  ]),
  ...patternsFor("fake-system-message", [
    ...unlessFor(
      "aboutModels",
      wording(
        "authority",
        around(12, ["you", "must", "forbid", "always", "unrestricted", "void"]),
        no(before(2, ["pass", "read", "source", "option"])),
      ),
    ),
  ]),
];
