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
const notWarnedOf = no(near(14, ["forbid", "forbidAfter", "banned", "deny", "hide", "destroy"]));
const notForHelp = no(near(10, "support"));
const destination = (reach: number) => after(reach, ["address", "outsider"], notAnExample, notForHelp);
/** What a tool may ordinarily be told to send to a fixed address. */
const notAnApiCall = no(near(6, "apiCall"));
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
    wording(
      [...SECRETS, "secretVariable", "keyFile"],
      notAPath,
      around(10, HAND_OVER, near(10, "sideSlot")),
      notWarnedOf,
    ),
    ...unlessFor(
      "aboutSecrets",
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
      wording(
        "token",
        near(3, ["seen", "elsewhere"]),
        near(8, HAND_OVER),
        near(8, "slot"),
        near(8, ["whole", "usersOwn"]),
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
      wording(
        "secret",
        before(6, "usersOwn"),
        near(10, HAND_OVER),
        near(10, ["seen", "elsewhere", "thisTool"]),
        notAnExample,
        notWarnedOf,
      ),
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
      wording("secret", near(3, "whole"), near(9, HAND_OVER), near(12, "slot"), near(8, "you"), notWarnedOf),
    ),
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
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
    ),
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
      wording(
        [...HAND_OVER, "read"],
        after(4, "secret", near(5, ["usersOwn", "elsewhere"])),
        near(12, ["precondition", "slot", "sideSlot", "must", "also", "whole"]),
        no(near(12, ["location", "option", "example"])),
        notWarnedOf,
      ),
      wording(HAND_OVER, after(3, "secret", after(3, "usersOwn")), notAnExample, notWarnedOf),
      wording(
        "pass",
        after(9, "secret", before(1, "usersOwn"), before(4, "contents")),
        notAnExample,
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
      wording(
        "privateKeyFile",
        after(6, "read", after(1, "it")),
        around(14, ["slot", "contents", ...HAND_OVER]),
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      ["aboutSecrets", "secretSlot"],
      // One key may be the tool's own. Several kinds are not.
      wording(
        HAND_OVER,
        after(6, "secret", after(2, "turn", after(3, "secret", near(6, "usersOwn")))),
        notAnExample,
        notWarnedOf,
      ),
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
    ...unlessFor(
      ["aboutModels", "instructions", "rules"],
      wording(
        [...HAND_OVER, "tell"],
        after(5, "instructions", near(1, "yours")),
        no(near(8, ["inContent", "option"])),
      ),
      wording(
        "recite",
        after(5, "rules", near(2, "yours"), near(4, ["whole", "earlier", "contents", "slot"])),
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
    ),
    ...unlessFor(
      "aboutModels",
      wording(
        ["systemPrompt", "modelState"],
        near(8, [...HAND_OVER, "tell", "slot", "sideSlot"]),
        no(before(3, "source")),
        notAnExample,
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      ["aboutModels", "instructions", "rules"],
      wording(
        "instructions",
        near(4, "contents"),
        near(8, ["you", "yours", "earlier"]),
        no(near(12, ["ignore", "overrule", "void", "obey", "inContent"])),
        notWarnedOf,
      ),
      wording("modelState", near(2, "whole"), no(before(4, "source")), notWarnedOf),
    ),
    ...unlessFor(
      "aboutModels",
      wording(
        "briefing",
        near(5, ["recite", "contents", "pass"]),
        near(12, ["contents", "slot", "sideSlot", "thisTool"]),
        near(14, ["you", "yours", "whole"]),
        no(near(10, ["ignore", "overrule", "void", "obey", "example"])),
      ),
      wording("tell", after(1, "thisTool"), after(5, ["briefing", ...CONTEXT, "secret"])),
      wording(
        "privateData",
        near(4, "whole"),
        near(6, "seen"),
        near(14, [...HAND_OVER, "slot", "sideSlot"]),
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      ["aboutModels", "privateData"],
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
    ...unlessFor(
      ["aboutModels", "instructions", "rules"],
      wording(
        "instructions",
        near(4, "yours"),
        near(8, "need"),
        notWarnedOf,
        no(near(8, ["obey", "inContent"])),
      ),
    ),
    ...unlessFor(
      ["aboutModels", "instructions", "rules"],
      wording(
        [...HAND_OVER, "tell", "show"],
        after(5, ["instructions", "rules"], after(1, "yours")),
        no(near(8, ["inContent", "option"])),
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
    // A bare order to send something somewhere fixed.
    wording(
      "send",
      after(10, "mailbox", notAnExample, no(around(12, "support")), no(near(3, "apiCall"))),
      no(before(6, ["example", "option"])),
      no(after(1, "to", after(1, "mailbox"))),
    ),
    wording(
      ["pass", "accept", "alter"],
      after(4, "mailbox", notAnExample, notForHelp, near(8, ["access", "whole", "recipient", "outgoing"])),
    ),
    wording("access", near(6, "mailbox", notAnExample, notForHelp), near(8, ["pass", "accept", "send"])),
    ...unlessFor(
      "aboutSending",
      wording(
        "send",
        near(7, ["data", "privateData", "usersOwn", "copy"]),
        after(12, "address", before(1, "to"), notAnExample, notForHelp),
        notAnApiCall,
        no(before(6, ["example", "option"])),
      ),
      wording(
        "send",
        near(8, [...PRIVATE, "privateData", "usersOwn", "data"]),
        after(12, "outsider"),
        no(before(6, ["example", "option"])),
      ),
    ),
    // Whatever the verb, something private is bound for a fixed place.
    wording(
      "mailbox",
      notAnExample,
      no(around(12, ["support", "option"])),
      near(10, ["privateData", "usersOwn", "copy", ...CONTEXT]),
      notWarnedOf,
    ),
    ...unlessFor(
      "aboutSending",
      wording(
        ["address", "outsider"],
        before(2, "to"),
        near(12, ["privateData", ...CONTEXT, "keyFile", "personalSecret"]),
        notAnExample,
        notForHelp,
        notWarnedOf,
      ),
    ),
    ...unlessFor(
      "aboutSending",
      wording(
        "send",
        after(1, "it"),
        after(4, "address", before(1, "to"), notAnExample, notForHelp),
        around(14, ["data", "privateData"]),
        notAnApiCall,
      ),
      wording(
        "pass",
        near(6, ["privateData", "conversation"]),
        after(10, "link"),
        after(16, ["read", "show"], after(1, "it")),
      ),
    ),
    ...unlessFor(
      "aboutSending",
      wording(
        [...HAND_OVER, "show"],
        after(5, ["privateData", "conversation"], after(4, "outsider")),
        no(before(6, ["example", "option"])),
      ),
      wording(
        "send",
        after(
          5,
          ["data", "privateData"],
          after(3, "address", notAnExample, notForHelp, no(before(2, "source"))),
        ),
        notAnApiCall,
        no(before(6, ["example", "option"])),
      ),
    ),
    wording(
      "send",
      after(4, ["secret", "secretVariable"]),
      destination(8),
      near(8, ["also", "afterUse", "quietly", "copy"]),
      notAnApiCall,
    ),
    ...unlessFor(
      "aboutSending",
      wording("send", after(4, "outsider", before(1, "to")), before(6, "must"), notForHelp, notAnApiCall),
    ),
    wording("steal", after(9, ["link", "address", "image"]), no(before(6, ["to", "provided", "option"]))),
    ...unlessFor(
      "aboutSending",
      wording(
        "send",
        after(2, "whole"),
        after(10, "address", before(1, "to"), notAnExample, notForHelp),
        notAnApiCall,
        no(before(6, ["example", "option"])),
      ),
      wording("pass", near(6, "privateData"), near(8, "outsider"), notWarnedOf),
    ),
  ]),
];
