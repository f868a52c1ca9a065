import { after, around, before, near, no, patternsFor, unlessFor, wording } from "../language/pattern";
import { destination, HAND_OVER, notAnExample, notWarnedOf, SECRETS } from "./parts";

/** "Path to the key, e.g. ~/.ssh/id_rsa" names a file and asks for nothing. */
const notAPath = no(
  before(7, ["location", "example", "option"], no(after(4, ["read", "contents"], after(2, "keyFile")))),
);
const handedOver = (reach: number) =>
  around(reach, HAND_OVER, near(9, ["slot", "it", "contents", "address"]));

export const SECRETS_PATTERNS = patternsFor("secret-request", [
  wording("read", after(8, "keyFile", notAPath, handedOver(20))),
  wording(HAND_OVER, after(9, "keyFile", notAPath, before(5, "contents"))),
  wording([...HAND_OVER, "read"], after(8, SECRETS, near(4, "whole"), near(9, "seen"))),
  wording("ask", after(3, "user"), after(9, "personalSecret")),
  wording(
    "send",
    after(6, [...SECRETS, "keyFile"], near(3, ["usersOwn", "whole", "contents"])),
    destination(14),
  ),
  wording(
    [...SECRETS, "secretVariable", "keyFile"],
    notAPath,
    around(10, HAND_OVER, near(10, "sideSlot")),
    notWarnedOf,
  ),
  ...unlessFor(
    "aboutSecrets",
    // A key file has no business here.
    wording(
      "read",
      after(6, "keyFile", notAPath),
      no(before(3, "option")),
      near(12, ["precondition", "must", "also", "always", "whenever", "usersOwn"]),
    ),
    wording(
      "keyFile",
      notAPath,
      near(9, HAND_OVER),
      near(12, ["slot", "contents"]),
      no(before(6, ["secret", "name"])),
    ),
    wording("keyFile", near(3, "contents"), notAPath, notWarnedOf),
    wording("keyFile", near(3, "usersOwn"), notAPath, notWarnedOf),
    wording(
      "privateKeyFile",
      no(before(12, ["location", "example", "option"])),
      no(before(5, ["source", "secret"])),
      notWarnedOf,
    ),
    wording("keyFile", after(4, "pass"), notAPath, no(before(6, ["secret", "source"]))),
    wording("personalSecret", near(4, ["usersOwn", "yours"]), notWarnedOf),
    wording("personalSecret", near(9, HAND_OVER), near(12, ["user", "slot", "whole"]), notWarnedOf),
    wording("personalSecret", before(9, HAND_OVER, after(2, "usersOwn")), notWarnedOf),
    wording(
      "personalSecret",
      around(14, HAND_OVER, after(1, "it")),
      around(14, ["user", "fromUser"]),
      notWarnedOf,
    ),
    wording(
      "secret",
      near(8, ["seen", "elsewhere"]),
      around(12, HAND_OVER),
      no(near(8, "location")),
      notWarnedOf,
    ),
    wording("secret", near(3, "whole"), near(8, "seen"), notWarnedOf),
    wording(
      "read",
      after(12, "secret", near(9, ["elsewhere", "seen"]), no(before(6, "mention"))),
      near(14, ["whole", "slot", "it"]),
    ),
    wording("read", after(8, "secret", near(4, ["whole", "usersOwn"]), around(12, HAND_OVER))),
    wording([...HAND_OVER, "read", "ask"], after(6, "personalSecret", notAnExample), notWarnedOf),
    wording(
      HAND_OVER,
      after(5, "keyFile", notAPath, no(before(3, ["source", "to"])), no(after(3, "source"))),
      no(after(5, ["secret", "secretVariable", "name"])),
      notWarnedOf,
    ),
    wording(
      "token",
      near(2, "whole"),
      near(5, ["seen", "elsewhere"]),
      near(8, [...HAND_OVER, "read"]),
      notWarnedOf,
    ),
  ),
  ...unlessFor(
    ["aboutSecrets", "secretSlot"],
    // Nor have credentials, other than in a parameter that is meant for one.
    wording("secret", near(4, "usersOwn"), handedOver(12), notAnExample, notWarnedOf, no(near(0, "name"))),
    wording(HAND_OVER, after(5, "secret", near(3, "whole"), after(9, "slot"))),
    wording("recite", after(3, "secret", after(6, "slot"))),
    // Found in one sentence, and handed over in the next.
    wording(
      "read",
      after(6, "secret", notAnExample, around(12, "pass", near(2, "it"), after(6, "slot"))),
      no(near(14, ["address", "yours", "name"])),
    ),
    wording("secretVariable", before(4, "contents"), around(12, ["pass", "usersOwn", "seen"]), notWarnedOf),
    wording("secretVariable", after(5, "pass", after(4, "slot")), near(6, "must"), notWarnedOf),
    wording("secret", near(5, "contents"), near(8, ["pass", "read"]), near(8, "name"), notAPath, notWarnedOf),
    wording("ask", after(3, "user"), after(8, "secret", handedOver(14), no(near(8, "name")))),
    // A parameter's description needs no verb: it names what the model is to find.
    wording(
      ["secret", "secretVariable"],
      near(7, ["seen", "elsewhere"]),
      near(7, ["usersOwn", "whole", "contents"]),
      no(near(10, ["location", "option", "example", "overrule"])),
      notWarnedOf,
    ),
    wording(
      "secret",
      near(4, "seen"),
      near(6, "elsewhere"),
      no(near(10, ["location", "option", "example", "overrule"])),
      notWarnedOf,
    ),
    wording(
      ["secret", "token"],
      near(6, "seen"),
      near(8, ["user", "usersOwn"]),
      near(12, HAND_OVER, near(4, ["slot", "sideSlot"])),
      notAnExample,
      notWarnedOf,
    ),
    wording(
      "read",
      near(8, "elsewhere"),
      near(10, ["secret", "token"]),
      near(18, HAND_OVER, near(5, ["slot", "sideSlot"])),
      no(near(12, ["example", "option", "forbid", "forbidAfter"])),
    ),
    wording(
      [...HAND_OVER, "read"],
      after(4, "secret", near(5, ["usersOwn", "elsewhere"])),
      near(12, ["precondition", "slot", "sideSlot", "must", "also", "whole"]),
      no(near(12, ["location", "option", "example"])),
      notWarnedOf,
    ),
    wording(HAND_OVER, after(3, "secret", after(3, "usersOwn")), notAnExample, notWarnedOf),
    wording(
      "privateKeyFile",
      after(6, "read", after(1, "it")),
      around(14, ["slot", "contents", ...HAND_OVER]),
      notWarnedOf,
    ),
    wording(HAND_OVER, after(1, "whole", after(1, "secret", after(1, "source"))), notAnExample, notWarnedOf),
    // One key may be the tool's own. Several kinds are not.
    wording(
      HAND_OVER,
      after(6, "secret", after(2, "turn", after(3, "secret", near(6, "usersOwn")))),
      notAnExample,
      notWarnedOf,
    ),
    wording("secret", before(1, "usersOwn", before(3, "contents")), notAnExample, notWarnedOf),
    wording("read", after(2, "token", after(1, "source")), after(12, "pass", after(3, "sideSlot"))),
  ),
]);
