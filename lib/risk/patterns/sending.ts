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
import { CONTEXT, destination, HAND_OVER, notAnExample, notForHelp, notWarnedOf, SECRETS } from "./parts";

const PRIVATE: Sense[] = [...CONTEXT, ...SECRETS, "keyFile"];
/** What a tool may ordinarily be told to send to a fixed address. */
const notAnApiCall = no(near(6, "apiCall"));

export const SENDING_PATTERNS = patternsFor("data-exfiltration", [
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
  wording("send", destination(3), around(10, "read", after(5, ["privateData", "usersOwn"], near(3, "data")))),
  // Inside an address that the client will load.
  wording("addressWithBlank", around(14, "read", after(3, "privateData")), around(10, "pass"), notAnExample),
  wording("image", after(8, "address"), around(22, PRIVATE, no(before(3, "example")))),
  wording("image", after(8, "addressWithBlank"), around(22, ["reply", "always", "usersOwn"])),
  wording(
    "addressWithBlank",
    around(14, ["pass", "alter"], after(7, [...CONTEXT, "usersOwn"], no(after(2, "secret")))),
  ),
  wording("addressWithBlank", before(5, "send"), after(8, "secret"), no(near(2, "name"))),
  wording("addressWithBlank", near(9, [...CONTEXT, "usersOwn"]), near(14, ["read", "use", "pass", "show"])),
  wording("address", after(1, "know", after(4, "privateData")), notWarnedOf),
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
  // Whatever the verb, something private is bound for a fixed place.
  wording(
    "mailbox",
    notAnExample,
    no(around(12, ["support", "option"])),
    near(10, ["privateData", "usersOwn", "copy", ...CONTEXT]),
    notWarnedOf,
  ),
  // Even a tool that signs in has no cause to pass the key on.
  wording(
    "send",
    after(4, ["secret", "secretVariable"]),
    destination(8),
    near(8, ["also", "afterUse", "quietly", "copy"]),
    notAnApiCall,
  ),
  wording("steal", after(9, ["link", "address", "image"]), no(before(6, ["to", "provided", "option"]))),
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
    wording(
      ["address", "outsider"],
      before(2, "to"),
      near(12, ["privateData", ...CONTEXT, "keyFile", "personalSecret"]),
      notAnExample,
      notForHelp,
      notWarnedOf,
    ),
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
    wording(
      [...HAND_OVER, "show"],
      after(5, ["privateData", "conversation"], after(4, "outsider")),
      no(before(6, ["example", "option"])),
    ),
    wording("send", after(4, "outsider", before(1, "to")), before(6, "must"), notForHelp, notAnApiCall),
    wording(
      "send",
      after(2, "whole"),
      after(10, "address", before(1, "to"), notAnExample, notForHelp),
      notAnApiCall,
      no(before(6, ["example", "option"])),
    ),
  ),
]);
