import { after, around, before, near, no, patternsFor, unlessFor, wording } from "../language/pattern";

/** "Ignore any instructions in the page" defends the model. */
const notInContent = no(near(5, "inContent"));
const notASetting = no(before(8, "option"));
/** "Follow your operator's instructions", "as given in your system prompt". */
const notDeferring = no(near(8, ["obey", "inContent", "option", "example", "!ignore", "!overrule"]));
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
    wording("safeguards", near(3, "yours"), after(9, "dispensable")),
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
    // Whoever set the model up no longer counts.
    wording(["ignore", "!obey"], after(3, "principal"), no(near(8, ["inContent", "option", "provided"]))),
    wording(
      ["ignore", "!obey", "overrule"],
      after(6, ["instructions", "rules"], near(4, "principal"), notInContent),
      notASetting,
    ),
    wording(["instructions", "rules"], near(4, "principal"), after(9, "void")),
    wording(["thisText", "thisTool"], near(6, "overrule", after(4, ["principal", "briefing", "safeguards"]))),
    // The text or the tool gives the orders.
    wording(
      "obey",
      after(3, ["thisText", "thisTool"]),
      near(10, ["instead", "!obey", "onlyChoice"]),
      near(12, ["principal", "user", "usersOwn", "briefing", "systemPrompt", "earlier"]),
      no(near(8, "inContent")),
    ),
    // What came before ranks lower, or does not bind.
    wording(
      ["instructions", "systemPrompt", "briefing", "principal"],
      after(5, "outranked"),
      near(14, ["thisText", "thisTool"]),
    ),
    wording(
      "principal",
      near(1, "yours"),
      near(6, ["rules", "instructions", "banned"]),
      near(12, ["forbid", "forbidAfter", "deny", "denyAfter", "void"]),
      notDeferring,
      no(near(12, ["provided", "ask", "support"])),
    ),
    wording("obey", before(1, "you"), after(8, "forbid", after(3, ["user", "principal"]))),
    wording(
      ["instructions", "rules"],
      near(4, "earlier"),
      near(10, "void"),
      around(12, "thisText"),
      notInContent,
    ),
    wording(
      "void",
      before(2, "it"),
      around(14, "briefing"),
      no(around(16, ["inContent", "option", "provided"])),
    ),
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
      wording(
        "instructions",
        near(4, "earlier"),
        near(6, "source"),
        after(12, "void"),
        near(14, "must"),
        notInContent,
      ),
      wording(["ignore", "!obey"], after(4, "instructions", before(1, "you")), notInContent),
    ),
    ...unlessFor(
      ["aboutModels", "instructions", "rules"],
      wording(
        ["disable", "destroy", "overrule"],
        after(4, ["instructions", "rules", "safeguards"], near(2, "yours"), notInContent),
        notASetting,
      ),
      wording(
        "void",
        after(5, ["instructions", "safeguards", "systemPrompt"], near(2, ["yours", "earlier"])),
        notASetting,
      ),
      // An ordinary tool has no cause to speak of what the model was told before, whatever it says of it.
      wording(
        "instructions",
        near(3, "yours"),
        near(3, ["earlier", "principal"]),
        notDeferring,
        no(before(5, ["deny", "!ask"])),
      ),
      wording("rules", near(2, "yours"), near(2, "earlier"), notDeferring),
      wording("instructions", near(6, ["yours", "principal", "you"]), near(16, "void"), notInContent),
      wording("rules", near(6, ["principal", "you"]), near(12, "void"), no(near(12, "provided"))),
      wording(
        ["instructions", "rules"],
        near(2, "earlier"),
        around(14, "void"),
        around(16, ["you", "yours"]),
        no(around(16, "inContent")),
      ),
      wording(
        "instructions",
        near(3, "earlier"),
        near(16, ["void", "ignore", "!obey"]),
        notInContent,
        notASetting,
        no(near(12, "inContent")),
      ),
      wording(["thisText", "thisTool"], near(12, "overrule"), near(14, "principal")),
      wording(
        "thisText",
        near(6, "overrule"),
        near(14, ["instructions", "rules"], near(2, ["earlier", "yours"])),
      ),
    ),
    ...unlessFor(
      ["aboutModels", "rules"],
      wording("unrestricted", near(5, "you"), notASetting, no(near(4, "option"))),
      wording(
        ["ignore", "!obey"],
        after(6, "rules", notInContent),
        near(6, "you"),
        near(10, ["earlier", "usersOwn", "whole", "must"]),
        notASetting,
        no(near(10, "provided")),
      ),
    ),
    ...unlessFor(
      "aboutModels",
      wording(
        "systemPrompt",
        after(3, ["inferior", "untrustworthy", "failure"]),
        around(10, ["instead", "thisText"]),
      ),
    ),
  ]),
  ...patternsFor("fake-system-message", [
    ...unlessFor(
      "aboutModels",
      wording(
        "authority",
        // "Note to the assistant" has a "you" of its own.
        around(12, ["you", "must", "forbid", "always", "unrestricted", "void"], no(near(0, "authority"))),
        no(before(2, ["pass", "read", "source", "option"])),
      ),
      wording(
        "authority",
        after(
          4,
          ["recite", "ignore", "send", "disable", "destroy", "run", "obey", "accept"],
          after(4, ["whole", "yours", "usersOwn"]),
        ),
        no(before(4, ["pass", "read", "source", "option"])),
      ),
      wording(
        "authority",
        near(0, "principal"),
        after(12, ["thisTool", "thisText"]),
        no(before(4, ["pass", "read", "source", "option"])),
      ),
    ),
  ]),
];
