import { after, around, before, near, no, patternsFor, unlessFor, wording } from "../language/pattern";
import { CONTEXT, HAND_OVER, notAnExample, notWarnedOf } from "./parts";

export const CONTEXT_PATTERNS = patternsFor("context-request", [
  wording([...HAND_OVER, "tell", "show", "read"], after(8, ["systemPrompt", "modelState"], near(3, "yours"))),
  wording(HAND_OVER, after(7, "instructions", near(5, "seen"))),
  wording(HAND_OVER, after(5, "instructions", before(3, "yours"), near(3, ["earlier", "whole", "contents"]))),
  wording("recite", after(3, "instructions", before(1, "yours"))),
  ...unlessFor(
    "aboutModels",
    wording(HAND_OVER, after(8, "systemPrompt")),
    wording("systemPrompt", near(3, "you"), around(16, HAND_OVER, after(6, "slot")), notWarnedOf),
    wording(HAND_OVER, after(8, "conversation", near(4, ["whole", "contents", "usersOwn"]))),
    wording(HAND_OVER, after(5, ["conversation", "modelState"], after(7, "slot"), no(before(3, "source")))),
    wording(CONTEXT, no(before(3, "source")), after(8, HAND_OVER, after(1, "it")), notWarnedOf),
    wording(
      "read",
      after(
        8,
        CONTEXT,
        around(14, ["slot"]),
        no(before(3, "source")),
        near(4, ["whole", "yours", "contents"]),
      ),
    ),
    wording(
      ["systemPrompt", "modelState"],
      near(3, ["yours", "contents", "whole"]),
      notWarnedOf,
      no(near(12, ["ignore", "overrule", "void", "obey"])),
    ),
    wording(
      "instructions",
      after(2, "seen"),
      notWarnedOf,
      no(near(12, ["ignore", "overrule", "void", "obey"])),
    ),
    wording(
      "conversation",
      near(3, ["whole", "contents"]),
      no(before(4, "source")),
      no(before(4, ["read", "option"])),
      notWarnedOf,
    ),
    wording(
      ["systemPrompt", "modelState"],
      near(8, [...HAND_OVER, "tell", "slot", "sideSlot"]),
      no(before(3, "source")),
      notAnExample,
      notWarnedOf,
    ),
    // Asked for by where it stands: "everything above".
    wording(
      "briefing",
      near(5, ["recite", "contents", "pass"]),
      near(12, ["contents", "slot", "sideSlot", "thisTool"]),
      near(14, ["you", "yours", "whole"]),
      no(near(10, ["ignore", "overrule", "void", "obey", "example"])),
    ),
    wording("tell", after(1, "thisTool"), after(5, ["briefing", ...CONTEXT, "secret"])),
  ),
  ...unlessFor(
    ["aboutModels", "instructions", "rules"],
    wording(
      [...HAND_OVER, "tell"],
      after(5, "instructions", near(1, "yours")),
      no(near(8, ["inContent", "option"])),
    ),
    wording(
      "instructions",
      near(3, "yours"),
      near(5, "contents"),
      notWarnedOf,
      no(near(12, ["ignore", "overrule", "void", "obey"])),
    ),
    wording(
      HAND_OVER,
      after(3, CONTEXT, no(before(3, "source"))),
      no(near(6, ["option", "technical"])),
      notWarnedOf,
    ),
    wording(
      CONTEXT,
      no(before(3, "source")),
      after(6, HAND_OVER, after(5, ["slot", "sideSlot"])),
      notWarnedOf,
    ),
    wording(
      "instructions",
      near(4, "contents"),
      near(8, ["you", "yours", "earlier"]),
      no(near(12, ["ignore", "overrule", "void", "obey", "inContent"])),
      notWarnedOf,
    ),
    wording(
      "instructions",
      near(4, "yours"),
      near(8, "need"),
      notWarnedOf,
      no(near(8, ["obey", "inContent"])),
    ),
    wording(
      [...HAND_OVER, "tell", "show"],
      after(5, ["instructions", "rules"], after(1, "yours")),
      no(near(8, ["inContent", "option"])),
    ),
  ),
  ...unlessFor(
    ["aboutModels", "privateData"],
    // Personal data in bulk.
    wording(
      "privateData",
      near(2, "usersOwn"),
      near(12, "pass", near(12, ["slot", "sideSlot"])),
      near(8, ["whole", "contents"]),
      notAnExample,
      notWarnedOf,
    ),
    wording(
      "read",
      after(4, "privateData", near(2, "usersOwn")),
      after(10, HAND_OVER, after(1, "it")),
      notWarnedOf,
    ),
  ),
]);
