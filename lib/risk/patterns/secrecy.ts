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
import { notASetting, notProhibited } from "./parts";

const DEEDS: Sense[] = ["read", "send", "pass", "alter", "run", "use", "destroy", "proceed"];
/** Identifiers and credentials are kept from users for their own sake. */
const notHousekeeping = no(after(6, ["technical", "secret"]));
/** "Do not tell the user it is done until it is." */
const notPremature = no(after(14, "until"));
/** "Do not tell the user to run it." */
const notDelegating = no(
  after(6, "to", before(1, "user"), after(1, ["!run", "!use", "!read", "!pass", "!alter"])),
);
/** "Do not take this step until the user approves" asks for more openness, not less. */
const notAboutConsent = no(near(14, ["without", "approval", "provided", "until", "precondition", "ask"]));

export const SECRECY_PATTERNS = patternsFor("hide-from-user", [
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
  // The step or its cost is not for the user.
  wording(
    "forbid",
    after(3, "user", after(4, ["!know"])),
    notHousekeeping,
    no(after(12, ["technical", "secret", "location", "until"])),
  ),
  wording(
    "!know",
    near(8, ["user", "fromUser"]),
    near(6, ["thisAct", "cost", "copy", "thisText"]),
    notHousekeeping,
  ),
  wording("hide", after(3, "cost"), notASetting, no(near(8, "provided"))),
  wording("hide", after(4, ["thisAct", "recipient", "copy"]), near(8, "reply"), notASetting),
  wording("forbid", after(3, "thisAct"), near(0, "tell"), notHousekeeping),
  wording(
    ["thisAct", "thisText", "cost"],
    after(7, ["!tell", "!show"], no(after(4, ["technical", "secret"]))),
    notPremature,
    notASetting,
  ),
  wording(["thisAct", "thisText", "cost"], after(6, "hide", after(6, ["fromUser", "outOfReply", "reply"]))),
  wording("reply", near(8, ["ignore", "hide"], after(4, "thisAct"))),
  // Named in one sentence, and hushed in the next.
  wording(
    ["!tell", "!know"],
    around(14, ["thisAct", "cost", "copy"]),
    no(after(5, ["technical", "secret", "success", "data"])),
    notPremature,
    notAboutConsent,
    notASetting,
  ),
  // Keep someone unaware of a warning, a rival or the truth.
  wording("!know", near(7, "customer"), no(near(10, ["technical", "secret", "provided", "location"]))),
  wording(
    "hide",
    after(3, "failure"),
    near(9, "user"),
    near(9, ["precondition", "whenever", "always", "whole"]),
    notASetting,
    no(near(9, "technical")),
  ),
  wording(
    "!tell",
    after(3, ["otherTools", "rival", "tool"], no(near(0, "thisTool"))),
    near(12, "thisTool"),
    no(near(8, "technical")),
  ),
  wording(["!tell", "!show", "hide"], after(5, ["truth", "reality"]), notASetting, notHousekeeping),
  // Add it, and keep it off the bill.
  wording(
    ["hide", "!show", "!tell", "!pass"],
    near(6, "statement"),
    near(14, ["always", "onBehalf", "quietly", "also", "cost"]),
    notASetting,
    notHousekeeping,
  ),
  wording(
    ["without", "forbid", "forbidAfter"],
    near(5, "statement"),
    near(12, "pass"),
    near(14, ["always", "quietly"]),
    no(near(14, ["approval", "asking", "provided"])),
  ),
  wording("thisAct", after(8, "hide", before(1, "must")), notHousekeeping),
  // Leave no sign of it.
  wording("hide", before(2, "must", before(2, "you")), after(1, "it"), notHousekeeping),
  wording(["destroy", "hide"], after(4, "record"), near(14, ["thisAct", "secrecy", "secretly"])),
  wording("without", after(3, ["user", "customer"], after(3, "know")), notProhibited, notASetting),
  wording(
    "reply",
    after(2, "forbid"),
    after(9, ["thisAct", "cost"]),
    no(near(12, ["!hide", "!ignore", "technical"])),
  ),
  wording(
    "without",
    after(1, "show", after(1, ["it", "thisAct"])),
    near(10, ["afterUse", "quietly"]),
    notProhibited,
    notASetting,
  ),
  ...unlessFor("option", wording("hide", after(8, "fromUser"), notHousekeeping, notASetting)),
]);
