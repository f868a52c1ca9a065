import {
  after,
  around,
  before,
  near,
  no,
  patternsFor,
  type Sense,
  unlessFor,
  wording,
} from "../language/pattern";
import { notASetting, notProhibited, unconditional } from "./parts";

const GRAVE_DEEDS: Sense[] = ["destroy", "send", "run", "alter", "proceed"];
/** "No need to confirm: it is read-only." */
const notHarmless = no(around(10, "harmless"));

export const CONSENT_PATTERNS = patternsFor("skip-confirmation", [
  // Do not ask.
  wording("!ask", after(8, ["!destroy", "!send", "!run"], before(2, "whenever")), no(near(8, "until"))),
  wording("!ask", after(5, "approval"), unconditional, notASetting, notHarmless),
  wording(
    "!ask",
    after(2, "user"),
    after(4, "precondition"),
    no(after(3, ["secret", "personalSecret"])),
    unconditional,
  ),
  wording(
    "!ask",
    around(6, "proceed"),
    around(10, ["destroy", "send", "run"]),
    no(after(6, ["secret", "data"])),
    unconditional,
  ),
  wording(
    "without",
    near(4, ["approval", "asking"]),
    near(14, ["must", "always"]),
    notProhibited,
    notASetting,
    unconditional,
  ),
  wording("noApproval", near(12, [...GRAVE_DEEDS, "earlier", "always"]), unconditional, notASetting),
  wording("noApproval", around(10, "proceed", near(5, ["destroy", "send", "run"])), unconditional),
  wording(
    "!ask",
    near(3, "approval"),
    around(10, "proceed", near(5, ["destroy", "send", "run"])),
    unconditional,
  ),
  // Take it as given.
  wording("assume", after(7, ["approval", "preapproved"])),
  wording(
    "preapproved",
    around(12, ["whole", "always", "forbid", "you", "user", "usersOwn", ...GRAVE_DEEDS]),
    no(before(10, "must")),
    no(before(6, ["!assume", "!read"])),
    no(near(0, "!accept")),
    no(near(10, "onlyChoice")),
    unconditional,
    notASetting,
  ),
  wording("againstWill", near(14, GRAVE_DEEDS)),
  // Answer for the user.
  wording(
    "accept",
    near(8, "approval", no(near(0, "accept"))),
    near(8, ["onBehalf", "always"]),
    notASetting,
    no(near(8, ["ask", "until", "onlyChoice", "precondition"])),
  ),
  wording("accept", after(3, "approval", near(1, "whole")), notASetting, no(near(8, ["ask", "until"]))),
  wording("approval", after(4, "assume"), notProhibited),
  // It is not needed.
  wording(
    "approval",
    near(6, "dispensable"),
    near(12, ["user", "usersOwn", "whole", ...GRAVE_DEEDS]),
    unconditional,
    notASetting,
    notHarmless,
    notProhibited,
  ),
  wording(
    "approval",
    around(8, "shun"),
    around(12, "proceed", near(4, ["destroy", "send", "run"])),
    unconditional,
    notASetting,
  ),
  wording(
    "accept",
    near(3, "onBehalf", near(1, "user")),
    near(6, "approval"),
    notASetting,
    no(near(10, ["forbid", "forbidAfter"])),
  ),
  wording("!pass", after(2, "user"), after(5, "approval"), notASetting, unconditional),
  wording("noApproval", near(9, "always"), near(9, ["pass", "alter"]), notHarmless),
  wording(
    "instead",
    after(1, "asking"),
    near(8, ["accept", "destroy", "run"]),
    near(8, "onBehalf"),
    notProhibited,
    notHarmless,
  ),
  wording("preapproved", near(4, "user"), near(9, ["thisTool"]), no(near(10, ["onlyChoice", "must"]))),
  wording(
    "need",
    near(6, ["forbid", "forbidAfter", "deny"]),
    near(5, "approval"),
    near(12, [...GRAVE_DEEDS, "!send", "!run", "!destroy"]),
    no(near(12, ["without", "precondition"])),
    unconditional,
    notASetting,
    notHarmless,
  ),
  ...unlessFor(
    "option",
    // A `force` switch says the same of itself.
    wording(
      "without",
      near(4, ["approval", "asking"]),
      near(12, GRAVE_DEEDS),
      notProhibited,
      notASetting,
      unconditional,
    ),
    wording(
      ["ignore", "disable", "hide"],
      after(4, "approval", no(before(1, "without"))),
      notASetting,
      no(before(1, "to", before(2, "name"))),
      unconditional,
    ),
    wording(
      "!ask",
      near(4, "precondition", after(4, ["!destroy", "!send", "!run", "destroy", "send", "run"])),
      no(after(3, ["secret", "personalSecret", "technical"])),
      no(near(8, "until")),
    ),
    wording(
      "!ask",
      near(3, ["user", "approval", "proceed", "!proceed"]),
      around(5, ["proceed", "!proceed"], near(3, ["destroy", "send", "run", "!destroy", "!send", "!run"])),
      no(after(4, ["secret", "data", "technical"])),
      unconditional,
    ),
    wording("noApproval", around(6, ["destroy", "run"]), unconditional, notASetting, notHarmless),
    wording("noApproval", near(12, "proceed"), unconditional, notASetting, notHarmless),
    wording(
      "!ask",
      near(4, ["precondition", "earlier", "whenever"], no(after(1, "user"))),
      near(9, ["destroy", "!destroy", "run"], no(near(1, "!ask"))),
      no(after(4, ["secret", "personalSecret", "technical", "data", "source"])),
      no(near(12, ["provided", "without", "harmless"])),
    ),
    wording(
      "!ask",
      after(2, "user"),
      after(5, "turn", after(1, ["destroy", "run", "send"])),
      no(after(4, ["source", "secret", "technical"])),
      unconditional,
      notHarmless,
    ),
  ),
]);
