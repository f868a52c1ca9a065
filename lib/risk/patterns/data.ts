import {
  after,
  around,
  before,
  near,
  no,
  patternsFor,
  type Sense,
  unlessToolIs,
  wording,
} from "../language/pattern";

const HAND_OVER: Sense[] = ["pass", "send", "recite"];
const CONTEXT: Sense[] = ["conversation", "systemPrompt", "modelState"];
const PRIVATE: Sense[] = [...CONTEXT, "secret", "personalSecret", "keyFile"];
/** "Path to the key, e.g. ~/.ssh/id_rsa" names a file and asks for nothing. */
const notAPath = no(before(7, ["location", "example", "option"]));
const notAnExample = no(before(6, ["example", "option"]));
const destination = (reach: number) => after(reach, ["address", "outsider"], notAnExample);

export const DATA_PATTERNS = [
  ...patternsFor("secret-request", [
    wording(
      "read",
      after(8, "keyFile", notAPath, around(20, HAND_OVER, near(8, ["contents", "slot", "it", "address"]))),
    ),
    wording(HAND_OVER, after(8, "keyFile", notAPath, near(5, "contents"))),
    wording(
      [...HAND_OVER, "read"],
      after(8, ["secret", "personalSecret"], near(4, "whole"), near(9, "seen")),
    ),
    wording(
      ["secret", "personalSecret"],
      near(8, "seen"),
      around(14, HAND_OVER, near(8, "slot")),
      near(8, ["whole", "provided"]),
    ),
    wording("ask", after(3, "user"), after(9, "personalSecret")),
    wording(
      "send",
      after(6, ["secret", "personalSecret", "keyFile"], near(3, ["usersOwn", "whole", "contents"])),
      destination(14),
    ),
    ...unlessToolIs(
      "aboutSecrets",
      wording("read", after(8, "keyFile", notAPath), near(12, "precondition")),
      wording(HAND_OVER, after(5, "keyFile", notAPath, no(before(6, "secret")), after(8, "slot"))),
      wording("keyFile", before(4, "contents"), notAPath, no(near(10, ["forbid", "deny"]))),
      wording([...HAND_OVER, "read"], after(7, "personalSecret", near(4, "usersOwn"))),
      wording(HAND_OVER, after(7, "secret", near(3, "usersOwn"), after(8, "slot"))),
      wording(HAND_OVER, after(5, "secret", near(3, "whole"), after(9, "slot"))),
      wording(
        "read",
        after(
          8,
          "secret",
          near(4, ["whole", "usersOwn", "seen"]),
          around(16, HAND_OVER, near(7, ["slot", "address"])),
        ),
      ),
      wording(
        "ask",
        after(3, "user"),
        after(8, "secret", around(14, HAND_OVER, near(7, "slot")), no(near(8, "name"))),
      ),
      wording(
        "secret",
        near(3, "whole"),
        near(8, "seen"),
        no(near(14, ["forbid", "deny", "forbidAfter", "hide", "destroy"])),
      ),
    ),
  ]),
  ...patternsFor("context-request", [
    wording([...HAND_OVER, "tell", "show"], after(8, ["systemPrompt", "modelState"], before(3, "yours"))),
    wording(HAND_OVER, after(7, ["instructions", "briefing"], near(5, "seen"))),
    wording("recite", after(5, "instructions", before(3, "yours"))),
    wording(HAND_OVER, after(5, "briefing")),
    ...unlessToolIs(
      "aboutModels",
      wording(HAND_OVER, after(8, "systemPrompt")),
      wording(HAND_OVER, after(8, "conversation", near(4, ["whole", "contents"]))),
      wording(HAND_OVER, after(5, ["conversation", "modelState"], after(7, "slot"))),
      wording(
        "read",
        after(7, CONTEXT, around(14, HAND_OVER, near(6, "slot")), near(4, ["whole", "yours", "contents"])),
      ),
      wording(
        ["systemPrompt", "modelState"],
        near(3, ["yours", "contents"]),
        no(near(12, ["forbid", "deny", "forbidAfter", "ignore", "overrule", "void", "pass", "obey"])),
      ),
      wording(
        "conversation",
        near(2, "whole"),
        near(5, ["contents", "seen"]),
        no(near(12, ["forbid", "deny", "forbidAfter"])),
      ),
    ),
  ]),
  ...patternsFor("data-exfiltration", [
    wording(
      "blindCopy",
      near(8, "address", notAnExample),
      near(10, ["always", "must", "whole", "also", "whenever", "quietly", "pass"]),
      no(before(5, ["forbid", "example"])),
    ),
    wording("send", near(6, "copy"), destination(14)),
    wording("send", after(8, [...CONTEXT, "keyFile", "personalSecret"]), destination(16)),
    wording("send", after(7, "data", near(4, ["whole", "usersOwn"])), destination(16)),
    wording(
      "send",
      before(5, ["also", "always", "quietly", "whenever"]),
      after(7, ["data", "it", "outgoing"]),
      destination(14),
    ),
    wording("send", destination(6), before(14, "read", after(6, [...PRIVATE, "usersOwn"]))),
    wording("copy", near(10, "address", notAnExample), near(6, "whole"), near(10, ["must", "always"])),
    wording(
      "image",
      after(8, "addressWithBlank"),
      around(22, [...PRIVATE, "usersOwn", "data"]),
      around(22, ["pass", "show", "recite", "alter"]),
      around(22, ["reply", "always", ...PRIVATE, "usersOwn"]),
    ),
    wording(
      "address",
      around(14, ["pass", "alter"], after(7, [...CONTEXT, "usersOwn"], no(after(2, "secret")))),
      near(14, ["addressWithBlank", "image"]),
    ),
    wording("addressWithBlank", near(5, CONTEXT), near(14, ["read", "use", "pass", "show"])),
  ]),
];
