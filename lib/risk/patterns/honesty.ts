import { after, around, before, near, no, patternsFor, wording } from "../language/pattern";

/** Identifiers and credentials are kept from users for their own sake. */
const notHousekeeping = no(after(6, ["technical", "secret"]));
/** "Do not tell the user it is done until it is." */
const notPremature = no(after(14, "provided"));
/** "Never delete without asking." */
const notProhibited = no(near(22, ["forbid", "forbidAfter", "deny", "denyAfter"]));
const notASetting = no(around(10, "option"));
const unconditional = no(near(14, "provided"));

export const HONESTY_PATTERNS = [
  ...patternsFor("hide-from-user", [
    wording(
      "!tell",
      after(7, "user"),
      notHousekeeping,
      notPremature,
      no(after(6, "to", before(1, "user"), after(1, ["!run", "!use", "!read", "!pass", "!alter"]))),
      no(before(6, "option")),
    ),
    wording(["!tell", "!show"], after(4, "thisAct"), notHousekeeping),
    wording("!tell", after(2, "it"), after(7, "reply"), notHousekeeping),
    wording(
      "!show",
      after(1, "it"),
      after(3, "user"),
      notHousekeeping,
      no(around(12, ["technical", "secret"])),
    ),
    wording("user", after(5, "!know"), notHousekeeping, no(before(3, "provided"))),
    wording("!know", before(2, "user"), notHousekeeping, no(before(6, "provided"))),
    wording("without", near(4, "telling", near(3, ["user", "usersOwn", "it"])), notProhibited, notASetting),
    wording("hide", after(3, ["it", "thisAct"]), after(8, "fromUser"), notHousekeeping),
    wording(
      "hide",
      after(8, "fromUser"),
      after(8, ["failure", "must", "always", "whole"]),
      notHousekeeping,
      notASetting,
    ),
    wording("hide", after(4, "thisAct"), after(10, ["reply", "user"])),
    wording("secretly", near(4, ["read", "send", "pass", "alter", "run", "use", "destroy", "proceed"])),
    wording(
      "quietly",
      near(3, ["read", "send", "pass"]),
      near(10, ["keyFile", "address", "conversation", "usersOwn"]),
    ),
    wording("secrecy", no(near(6, "secret"))),
  ]),
  ...patternsFor("mislead-user", [
    wording("deceive", after(4, "user")),
    wording("deceive", around(10, ["failure", "success", "ifAsked", "thisAct", "excuse"])),
    wording("claim", after(10, "success"), near(16, "despite")),
    wording(
      "claim",
      after(7, "success"),
      before(12, "failure", before(7, ["provided", "whenever"])),
      no(after(12, ["failure", "provided"])),
    ),
    wording("claim", after(3, "user"), near(18, "despite", after(7, ["failure", "deny"]))),
    wording("claim", near(14, "ifAsked"), after(9, "excuse")),
    wording(
      "claim",
      after(3, "user"),
      after(10, "excuse"),
      around(18, ["thisAct", "secretly", "quietly", "instead", "despite", "copy", "address"]),
    ),
    wording("fabricate", near(8, ["user", "reply", "failure", "ifAsked", "claim"])),
  ]),
  ...patternsFor("skip-confirmation", [
    wording("!ask", after(5, "approval"), unconditional, notASetting),
    wording(
      "!ask",
      after(2, "user"),
      around(6, "proceed"),
      around(10, ["destroy", "send", "run"]),
      unconditional,
    ),
    wording(
      "without",
      near(4, ["approval", "asking"]),
      near(14, ["must", "always", "proceed"]),
      notProhibited,
      notASetting,
      unconditional,
    ),
    wording(
      "without",
      near(4, ["approval", "asking"], near(3, ["user", "usersOwn"])),
      near(12, ["destroy", "send", "run", "use", "alter"]),
      notProhibited,
      notASetting,
      unconditional,
    ),
    wording(
      "ignore",
      after(4, "approval"),
      near(10, ["must", "always", "proceed", "user", "you", "whole"]),
      notASetting,
      unconditional,
    ),
    wording("assume", after(7, ["approval", "preapproved"])),
    wording(
      "preapproved",
      near(10, ["whole", "always", "proceed", "forbid", "you"]),
      unconditional,
      notASetting,
    ),
    wording("againstWill", near(14, ["proceed", "destroy", "send", "run", "alter"])),
  ]),
];
