import { clip } from "@/lib/core/wording";
import { fromBase64url } from "@/lib/did/encoding";
import { type CompactJws, decodeClaims, decodeCompactJws, decodeObject } from "@/lib/did/jws";
import { sha256Hex } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";
import { type CheckResults, fail } from "./check-result";
import { FORMATS } from "./formats";
import type { Format, Grant } from "./formats/format";

/** A token of a known format. Nothing about it has been verified. */
export type Token = {
  format: Format;
  digest: string;
  header: JsonObject;
  claims: JsonObject | null;
  hasFourthSegment: boolean;
} & ({ jws: CompactJws; grant: Grant } | { grant: null; fault: string });

type DecodedChain = { format: Format; tokens: Token[] } | { format: Format | null; malformed: CheckResults };

const MAX_LINKS = Math.max(...FORMATS.map(({ maxLinks }) => maxLinks));

export function decodeChain(texts: string[]): DecodedChain {
  const badDepth = (most: number): CheckResults => ({
    depth: fail(`It must have 1 to ${most} tokens, and it has ${texts.length}.`),
  });
  if (texts.length > MAX_LINKS) return { format: null, malformed: badDepth(MAX_LINKS) };
  const tokens: Token[] = [];
  for (const [index, text] of texts.entries()) {
    const token = decodeToken(text);
    if (typeof token === "string") {
      return {
        format: null,
        malformed: { structure: fail(`Entry ${index + 1} is not a delegation token. ${token}`) },
      };
    }
    tokens.push(token);
  }
  const [format, other] = new Set(tokens.map((token) => token.format));
  if (!format) return { format: null, malformed: badDepth(MAX_LINKS) };
  if (other) {
    return {
      format: null,
      malformed: { structure: fail(`It mixes ${format.typ} and ${other.typ} tokens.`) },
    };
  }
  return tokens.length > format.maxLinks
    ? { format, malformed: badDepth(format.maxLinks) }
    : { format, tokens };
}

/** The token, or why the text is not one. A token whose content is wrong is still a token, with a `fault`. */
function decodeToken(text: string): Token | string {
  const segments = text.split(".", 5);
  if (segments.length < 3) return "A token is three base64url segments joined by dots, with no line break.";
  const header = decodeObject(segments[0] ?? "", "header");
  if (!header.ok) return header.detail;
  const { typ = null } = header.value;
  const format = FORMATS.find((known) => known.typ === typ);
  if (!format) {
    return `Its typ is ${clip(JSON.stringify(typ), 60)}, not ${FORMATS.map((known) => known.typ).join(" or ")}.`;
  }
  if (segments.length > (format.hybrid ? 4 : 3)) return "It has too many segments.";

  const fourth = segments[3];
  const known = {
    format,
    digest: sha256Hex(text),
    header: header.value,
    hasFourthSegment: fourth !== undefined,
  };
  const faulty = (fault: string, claims: JsonObject | null = null): Token => ({
    ...known,
    claims,
    grant: null,
    fault,
  });
  if (fourth !== undefined && !fromBase64url(fourth)?.length)
    return faulty("The fourth segment is not base64url.");
  const decoded = decodeCompactJws(segments.slice(0, 3).join("."));
  if (!decoded.ok) return faulty(decoded.detail);
  const payload = decodeClaims(decoded.jws);
  if (!payload.ok) return faulty(payload.detail);
  const grant = format.read(header.value, payload.claims);
  if (typeof grant === "string") return faulty(grant, payload.claims);
  return { ...known, claims: payload.claims, jws: decoded.jws, grant };
}
