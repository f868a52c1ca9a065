import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import { parseStrictJson } from "@/lib/json/parse";
import { isObject } from "@/lib/json/value";

const SEPARATORS = /[\s,;"'`‘’“”[\]]+/;
const HEADER_WORDS = /^(authorization:|(authorization:)?(bearer|idprova))$/i;
/** A Markdown fence, or a comment on a line of its own. */
const REMARK = /^[ \t]*(```\w*[ \t]*$|(#|\/\/).*)/gm;
const INVISIBLE = /[\u200b-\u200d\u2060]/g;

export function refuseOversized(texts: string[]): void {
  if (texts.reduce((bytes, text) => bytes + Buffer.byteLength(text), 0) > LIMITS.documentBytes) {
    throw new Problem(
      "PAYLOAD_TOO_LARGE",
      `A token or chain may be at most ${describeBytes(LIMITS.documentBytes)}.`,
    );
  }
}

/**
 * The tokens in pasted or saved text: a JSON array, a request body with a `chain`, or one token a line.
 * No token holds a quote, comma, bracket or blank, so splitting on those reads arrays and lines alike.
 */
export function readChain(text: string): string[] {
  refuseOversized([text]);
  const words = (text.trimStart().startsWith("{") ? chainMember(text).join("\n") : text)
    .replace(INVISIBLE, "")
    .replace(REMARK, "")
    .split(SEPARATORS)
    .filter((word) => word !== "" && !HEADER_WORDS.test(word));
  if (words.length === 0) {
    throw new Problem(
      "INVALID_REQUEST",
      "There is no token. Give a JSON array, or one token a line, root first.",
    );
  }
  return joinWrapped(words);
}

/** Mail and terminals break long lines. A token whose first word lacks its two dots runs on to the next token. */
function joinWrapped(words: string[]): string[] {
  const tokens: string[] = [];
  let isWrapped = false;
  let dots = 0;
  for (const word of words) {
    const own = word.split(".").length - 1;
    const opens = word.startsWith("eyJ");
    // A payload opens as a header does.
    if (isWrapped && !(opens && (dots >= 2 || own >= 2))) {
      tokens[tokens.length - 1] += word;
      dots += own;
    } else {
      tokens.push(word);
      isWrapped = opens && own < 2;
      dots = own;
    }
  }
  return tokens;
}

function chainMember(text: string): string[] {
  const body = parseStrictJson(text, { what: "The chain", code: "INVALID_REQUEST" });
  const chain = isObject(body) ? body.chain : undefined;
  if (Array.isArray(chain) && chain.every((token) => typeof token === "string")) return chain;
  throw new Problem("INVALID_REQUEST", 'This JSON object has no "chain" that is an array of tokens.');
}
