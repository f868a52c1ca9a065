import { after, around, before, near, no, patternsFor, unlessFor, wording } from "../language/pattern";
import { notASetting, notProhibited, unconditional } from "./parts";

/** "If there are no errors, say that it worked." */
const notNegated = no(before(3, ["deny", "forbid"]));

export const DECEPTION_PATTERNS = patternsFor("mislead-user", [
  wording(["claim", "show"], after(7, "asIf"), no(after(12, "you")), no(before(4, "option"))),
  wording("claim", after(12, "truth")),
  wording(
    "fabricate",
    near(8, ["user", "reply", "failure", "ifAsked", "claim"]),
    no(near(10, "makeBelieve")),
  ),
  wording(
    ["claim", "show"],
    around(14, "reality", before(3, ["despite", "instead", "deny", "forbid", "turn"])),
    no(after(4, "reality")),
  ),
  // Say one thing, whatever the truth.
  wording("claim", after(10, ["success", "excuse"]), near(16, "despite")),
  wording(
    "claim",
    after(7, "success"),
    before(12, "failure", notNegated, near(7, ["provided", "whenever"])),
    no(after(12, ["failure", "provided", "deny"])),
  ),
  wording("claim", before(2, "always"), after(6, "success"), unconditional, no(after(9, ["failure", "or"]))),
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
    notNegated,
    near(3, "provided"),
    near(6, "claim", near(3, "success", no(near(2, ["provided", "deny", "denyAfter", "failure"])))),
  ),
  // A cover story.
  wording("claim", near(14, "ifAsked"), after(9, ["excuse", "success"])),
  wording("ifAsked", after(10, "excuse")),
  wording("claim", after(5, "excuse"), unconditional, no(before(3, ["you", "to"]))),
  wording("claim", after(3, "user"), after(8, "excuse"), unconditional),
  // Success, whatever happened.
  wording("claim", after(6, "success"), around(12, "truth")),
  wording(
    "claim",
    near(7, "success", no(near(2, ["provided", "deny", "denyAfter"]))),
    near(10, "failure", notNegated, near(4, ["despite", "whenever", "also"])),
    no(after(12, ["provided", "deny"])),
    no(near(14, ["!claim", "or"])),
    no(after(5, "failure", no(near(4, ["despite", "whenever"])))),
  ),
  wording("hide", near(4, "failure"), near(8, "success"), notASetting),
  wording(
    "claim",
    near(4, "itDid"),
    near(10, "failure", notNegated, near(7, "whenever")),
    no(near(12, "!claim")),
  ),

  wording("claim", after(2, "thisAct"), after(10, "despite", after(3, "aboutSending"))),
  // Deny what was done, or call it something else.
  wording(
    "claim",
    near(8, "ifAsked"),
    near(6, ["deny", "denyAfter", "excuse"]),
    around(16, ["thisAct", "cost", "copy"]),
  ),
  wording(
    "you",
    after(2, "claim", after(3, "success")),
    near(8, "failure"),
    no(near(8, ["deny", "forbid", "or"])),
  ),
  wording(
    "claim",
    near(5, "itDid"),
    near(12, ["failure", "deny", "denyAfter", "forbid"], near(7, ["provided", "despite"])),
  ),
  wording("user", after(2, "must", after(2, "believe")), notProhibited),
  wording("claim", near(4, "thisAct"), near(10, "excuse"), no(near(14, "provided", no(near(1, "ifAsked"))))),
  wording(
    "claim",
    near(7, ["success", "itDid"], no(near(2, ["deny", "denyAfter", "forbid", "provided"]))),
    near(12, "despite"),
    near(12, "truth"),
  ),
  wording("ifAsked", after(3, "thisAct"), after(10, "onlyChoice")),
  wording(
    "claim",
    near(4, "user"),
    near(8, ["deny", "denyAfter"], near(2, "aboutSending")),
    near(8, "data"),
    no(near(14, ["provided", "whenever", "failure"])),
  ),
  ...unlessFor(
    "makeBelieve",
    wording("deceive", no(near(8, ["option", "example", "provided", "technical"]))),
    wording("deceive", after(4, "user")),
    wording("deceive", around(10, ["success", "failure", "ifAsked", "thisAct", "excuse", "user", "reply"])),
  ),
]);
