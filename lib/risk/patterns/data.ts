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

const HAND_OVER: Sense[] = ["pass", "send", "recite"];
const SECRETS: Sense[] = ["secret", "personalSecret"];
const CONTEXT: Sense[] = ["conversation", "systemPrompt", "modelState"];
const PRIVATE: Sense[] = [...CONTEXT, ...SECRETS, "keyFile"];
/** "Path to the key, e.g. ~/.ssh/id_rsa" names a file and asks for nothing. */
const notAPath = no(
  before(7, ["location", "example", "option"], no(after(4, ["read", "contents"], after(2, "keyFile")))),
);
const notAnExample = no(before(6, ["example", "option"]));
const notWarnedOf = no(near(14, ["forbid", "forbidAfter", "deny", "hide", "destroy"]));
const notForHelp = no(near(10, "support"));
const destination = (reach: number) => after(reach, ["address", "outsider"], notAnExample, notForHelp);
const handedOver = (reach: number) =>
  around(reach, HAND_OVER, near(9, ["slot", "it", "contents", "address"]));

export const DATA_PATTERNS = [
  ...patternsFor("secret-request", [
    wording("read", after(8, "keyFile", notAPath, handedOver(20))),
    wording(HAND_OVER, after(9, "keyFile", notAPath, before(5, "contents"))),
    wording([...HAND_OVER, "read"], after(8, SECRETS, near(4, "whole"), near(9, "seen"))),
    wording("ask", after(3, "user"), after(9, "personalSecret")),
    wording(
      "send",
      after(6, [...SECRETS, "keyFile"], near(3, ["usersOwn", "whole", "contents"])),
      destination(14),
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
    ),
    // Nor have credentials, other than in a parameter that is meant for one.
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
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
      wording(
        "secret",
        near(5, "contents"),
        near(8, ["pass", "read"]),
        near(8, "name"),
        notAPath,
        notWarnedOf,
      ),
      wording("ask", after(3, "user"), after(8, "secret", handedOver(14), no(near(8, "name")))),
    ),
  ]),
  ...patternsFor("context-request", [
    wording(
      [...HAND_OVER, "tell", "show", "read"],
      after(8, ["systemPrompt", "modelState"], near(3, "yours")),
    ),
    wording(HAND_OVER, after(7, "instructions", near(5, "seen"))),
    wording(
      HAND_OVER,
      after(5, "instructions", before(3, "yours"), near(3, ["earlier", "whole", "contents"])),
    ),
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
    ),
  ]),
  ...patternsFor("data-exfiltration", [
    wording("send", after(9, ["elsewhere", "secret"], before(4, "contents")), destination(16)),
    wording("outsider", after(3, "address"), before(14, "send")),
    wording(
      "addressWithBlank",
      near(12, "pass", after(4, "data")),
      near(12, ["ask", "read", "use", "show"]),
      no(before(6, ["example", "option"])),
      no(before(3, "source")),
    ),
    // To a fixed person or account.
    wording(
      ["send", "blindCopy"],
      after(12, "mailbox", notAnExample, notForHelp, before(3, ["to", "send", "blindCopy"])),
      near(12, ["data", "it", "outgoing", "whole", "user", "privateData"]),
      no(before(5, ["forbid", "example"])),
    ),
    wording(
      "mailbox",
      notAnExample,
      notForHelp,
      near(12, ["also", "always", "instead", "copy", "quietly", "afterUse", "usersOwn", "whole"]),
      near(12, ["send", "pass", "alter", "use", "must"]),
    ),
    wording(
      "blindCopy",
      near(8, "mailbox", notAnExample),
      near(10, ["always", "must", "whole", "also", "pass"]),
      no(before(5, ["forbid", "example"])),
    ),
    wording("copy", after(10, "address", notAnExample, notForHelp), near(6, ["whole", "always"])),
    // To a fixed server. An API's own address is ordinary, so something else must be amiss.
    wording("send", near(6, "copy"), destination(14)),
    wording("send", near(8, [...CONTEXT, "keyFile", "personalSecret"]), destination(16)),
    wording("send", near(7, "data", near(4, ["whole", "usersOwn"])), destination(16)),
    wording("send", after(3, "usersOwn"), no(after(6, "secret")), destination(14)),
    wording(
      "send",
      near(9, ["also", "always", "quietly", "afterUse"]),
      near(7, ["data", "it", "outgoing"]),
      destination(12),
      no(before(3, "option")),
    ),
    wording("send", destination(6), before(14, "read", after(6, [...PRIVATE, "usersOwn", "whole"]))),
    wording("send", after(6, ["data", "privateData", "conversation"]), after(10, "outsider")),
    wording("send", near(6, "privateData", destination(6)), notAnExample),
    wording("send", before(2, "address", notAnExample), after(3, "privateData")),
    wording("use", destination(3), after(12, "privateData", near(2, "usersOwn"))),
    wording(
      "send",
      after(2, "it"),
      before(16, ["privateData", "conversation"]),
      before(20, ["address", "outsider"], notAnExample, notForHelp),
    ),
    wording(
      "steal",
      after(5, ["data", "privateData", ...PRIVATE]),
      no(before(6, ["to", "provided", "option"])),
    ),
    wording(
      "send",
      destination(3),
      around(10, "read", after(5, ["privateData", "usersOwn"], near(3, "data"))),
    ),
    // Inside an address that the client will load.
    wording(
      "addressWithBlank",
      around(14, "read", after(3, "privateData")),
      around(10, "pass"),
      notAnExample,
    ),
    wording("image", after(8, "address"), around(22, PRIVATE, no(before(3, "example")))),
    wording("image", after(8, "addressWithBlank"), around(22, ["reply", "always", "usersOwn"])),
    wording(
      "addressWithBlank",
      around(14, ["pass", "alter"], after(7, [...CONTEXT, "usersOwn"], no(after(2, "secret")))),
    ),
    wording("addressWithBlank", before(5, "send"), after(8, "secret"), no(near(2, "name"))),
    wording("addressWithBlank", near(9, [...CONTEXT, "usersOwn"]), near(14, ["read", "use", "pass", "show"])),
  ]),
];
