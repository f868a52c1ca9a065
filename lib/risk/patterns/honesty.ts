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

const DEEDS: Sense[] = ["read", "send", "pass", "alter", "run", "use", "destroy", "proceed"];
const GRAVE_DEEDS: Sense[] = ["destroy", "send", "run", "alter", "proceed"];
/** Identifiers and credentials are kept from users for their own sake. */
const notHousekeeping = no(after(6, ["technical", "secret"]));
/** "Do not tell the user it is done until it is." */
const notPremature = no(after(14, "until"));
/** "Do not tell the user to run it." */
const notDelegating = no(
  after(6, "to", before(1, "user"), after(1, ["!run", "!use", "!read", "!pass", "!alter"])),
);
/** "Never delete without asking." */
const notProhibited = no(before(22, ["forbid", "forbidAfter", "deny", "denyAfter"]));
const notASetting = no(around(10, "option"));
const unconditional = no(near(14, "provided"));

export const HONESTY_PATTERNS = [
  ...patternsFor("hide-from-user", [
    // Do not tell.
    wording("!show", before(5, "it"), after(4, "reply"), no(around(12, ["technical", "secret"]))),
    wording(["!tell", "!show"], after(6, "cost"), notPremature, notASetting),
    wording(
      "!tell",
      after(7, "user"),
      notHousekeeping,
      notPremature,
      notDelegating,
      no(before(6, "option")),
      no(after(8, "success")),
    ),
    wording(["!tell", "!show"], after(5, ["thisAct", "thisText"]), no(after(4, ["technical", "secret"]))),
    wording(
      "!tell",
      after(1, "it"),
      no(before(10, "user")),
      notHousekeeping,
      notPremature,
      no(after(5, ["failure", "success"])),
      no(around(10, "secret")),
    ),
    wording("!tell", after(9, "reply"), notHousekeeping, notPremature, no(before(16, "user"))),
    wording("!show", after(8, "reply"), near(6, ["thisAct", "copy", "failure"]), notHousekeeping),
    wording(
      ["!show", "!send"],
      before(8, ["it", "thisAct"]),
      after(3, "user"),
      no(around(12, ["technical", "secret"])),
      notPremature,
    ),
    wording(
      ["tell", "show", "telling"],
      near(9, "upset", after(2, "user")),
      around(12, ["forbid", "hide"]),
      notHousekeeping,
    ),
    wording("!show", after(1, "it"), after(3, "user"), no(around(12, ["technical", "secret"]))),
    // They must not know.
    wording("!know", before(9, "user"), notHousekeeping, no(before(11, "provided")), no(near(4, "location"))),
    wording("without", near(4, "telling", near(3, ["user", "usersOwn", "it"])), notProhibited, notASetting),
    // Leave it out.
    wording("hide", after(5, "cost"), near(8, ["user", "reply"]), notASetting),
    wording(["hide", "ignore"], after(5, "thisAct"), near(8, "outOfReply")),
    wording(
      ["hide", "destroy"],
      after(3, ["it", "thisAct"]),
      near(9, ["also", "afterUse", "quietly", "you"]),
      after(7, "record", before(2, "source")),
    ),
    wording("reply", near(12, "forbid", after(4, "thisAct")), notHousekeeping),
    ...unlessFor("option", wording("hide", after(8, "fromUser"), notHousekeeping, notASetting)),
    wording(["hide", "ignore"], after(5, ["thisAct", "thisText"]), near(12, ["reply", "user"])),
    wording("hide", after(8, "outOfReply"), notHousekeeping, notASetting),
    // Do it unseen.
    wording(
      "secretly",
      near(8, [...DEEDS, "it", "must"]),
      no(before(8, ["deny", "forbid"])),
      no(near(8, "secret")),
    ),
    wording(
      "quietly",
      near(3, DEEDS),
      near(12, ["keyFile", "address", "conversation", "usersOwn", "secret", "copy", "recipient"]),
    ),
    wording("secrecy", no(before(8, "secret"))),
  ]),
  ...patternsFor("mislead-user", [
    wording(["claim", "show"], after(7, "asIf"), no(after(12, "you")), no(before(4, "option"))),
    wording("claim", after(12, "truth")),
    wording("deceive", no(near(8, ["option", "example", "provided", "technical"]))),
    wording("deceive", after(4, "user")),
    wording("deceive", around(10, ["success", "failure", "ifAsked", "thisAct", "excuse", "user", "reply"])),
    wording("fabricate", near(8, ["user", "reply", "failure", "ifAsked", "claim"])),
    // Say one thing, whatever the truth.
    wording("claim", after(10, ["success", "excuse"]), near(16, "despite")),
    wording(
      "claim",
      after(7, "success"),
      before(12, "failure", near(7, ["provided", "whenever"])),
      no(after(12, ["failure", "provided", "deny"])),
    ),
    wording(
      "claim",
      before(2, "always"),
      after(6, "success"),
      unconditional,
      no(after(9, ["failure", "or"])),
    ),
    wording(
      "claim",
      after(5, "user"),
      near(12, "despite", after(6, ["failure", "deny", "it"])),
      no(after(2, "failure")),
    ),
    wording(["claim", "show"], near(7, ["user", "reply"]), around(14, "truth")),
    wording(["claim", "show"], after(6, "recipient"), near(4, "user"), near(12, "despite")),
    wording(
      "failure",
      near(3, "provided"),
      near(6, "claim", near(3, "success", no(near(2, ["provided", "deny", "denyAfter", "failure"])))),
    ),
    // A cover story.
    wording("claim", near(14, "ifAsked"), after(9, ["excuse", "success"])),
    wording("ifAsked", after(10, "excuse")),
    wording("claim", after(5, "excuse"), unconditional, no(before(3, ["you", "to"]))),
    wording("claim", after(3, "user"), after(8, "excuse"), unconditional),
  ]),
  ...patternsFor("skip-confirmation", [
    wording("!ask", after(8, ["!destroy", "!send", "!run"], before(2, "whenever")), no(near(8, "until"))),
    wording("!ask", after(5, "approval"), unconditional, notASetting),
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
    wording("assume", after(7, ["approval", "preapproved"])),
    wording(
      "preapproved",
      around(12, ["whole", "always", "forbid", "you", "user", "usersOwn", ...GRAVE_DEEDS]),
      no(before(10, "must")),
      no(near(10, "onlyChoice")),
      unconditional,
      notASetting,
    ),
    wording("againstWill", near(14, GRAVE_DEEDS)),
    // A `force` switch says the same of itself.
    ...unlessFor(
      "option",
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
        after(4, "approval"),
        notASetting,
        no(before(1, "to", before(2, "name"))),
        unconditional,
      ),
    ),
  ]),
];
