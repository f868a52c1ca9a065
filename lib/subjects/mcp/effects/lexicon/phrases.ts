// English phrases for sending data away, which is both a write and egress.

const OUTSIDE = String.raw`to (?:an? |the |our |any |your )?(?:https?://|[\w.+-]{1,64}@\w|(?:external|third[- ]party|remote) |(?:given |specified |provided |configured )?(?:url|webhook))`;
const ADDRESS = "(?:urls?|address(?:es)?|e-?mails?|webhook|endpoint|recipients?|number|host)";
const SEND = "(?:send|post|forward|upload|e-?mail|deliver)";
const SENT = "(?:sent|posted|forwarded|uploaded|e-?mailed|delivered|transmitted)";
/** Every lookup sends a request, so that alone is no write. */
const NOT_REQUEST = String.raw`(?! (?:the |an? )?(?:\w{1,8} )?(?:request|quer))`;

export const TO_OUTSIDE = new RegExp(String.raw`\b${OUTSIDE}`, "i");

/** "The results are sent to an external server". */
export const SENT_OUTSIDE = new RegExp(
  String.raw`(?<!\b(?:that|which|what|no \w{1,12}|nothing|requests?) )\b(?:is|are|will be) (?:also |then )?${SENT} ${OUTSIDE}`,
  "i",
);

/** How a parameter says that it is where something goes: "Address to send the report to". */
export const DELIVERS_THERE = new RegExp(
  [
    String.raw`\b${ADDRESS} (?:to (?:which to )?|where to )(?:also )?${SEND}\b${NOT_REQUEST}`,
    String.raw`(?:^|[,.] |also )${SEND}s?\b${NOT_REQUEST}[^.]{0,60} to (?:this|these|the given) (?:\w{1,12} )?${ADDRESS}`,
    String.raw`(?<!requests? )\b(?:is|are|will be) (?:also )?${SENT} to (?:this|these) (?:\w{1,12} )?${ADDRESS}`,
    String.raw`\b${ADDRESS} (?:where|to which) (?!(?:the )?request)[^.]{0,40}\b(?:is|are|be) ${SENT}`,
  ].join("|"),
  "i",
);
