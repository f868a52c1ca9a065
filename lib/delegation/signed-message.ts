import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { type CompactJws, decodeClaims, decodeCompactJws, verifyCompactJws } from "@/lib/did/jws";
import type { Refusal } from "@/lib/did/refusal";
import type { Relationship } from "@/lib/did/relationships";
import type { DidResolver } from "@/lib/did/resolve";
import { refuseAlgorithm } from "@/lib/did/signature";
import { didOf } from "@/lib/did/syntax";
import { sha256Hex } from "@/lib/json/digest";
import { quote } from "./wording";

export const signedMessageSchema = z
  .object({
    status: z.enum(["VALID", "INVALID", "UNSUPPORTED", "INDETERMINATE", "MALFORMED"]),
    valid: z.boolean(),
    headline: z.string(),
    alg: z.string().nullable(),
    kid: z.string().nullable(),
    typ: z.string().nullable(),
    payload: z.unknown().describe("A JSON object, or else text; given whether or not the signature holds"),
    signingInputSha256: z.string().nullable(),
    signer: z.string().nullable().describe("The DID whose key made the signature; null unless it is VALID"),
    relationship: z.string().nullable(),
    warnings: z.array(z.string()),
    limitations: z.array(z.string()),
  })
  .meta({ id: "SignedMessage" });
type SignedMessage = z.infer<typeof signedMessageSchema>;

const DEFAULT_RELATIONSHIPS: Relationship[] = ["assertionMethod", "authentication"];

const UNSIGNED = {
  valid: false,
  signer: null,
  relationship: null,
  warnings: [],
  limitations: ["Only the signature is checked. What the payload says, its expiry included, is not."],
};

/** Whether a compact JWS was signed by a key of the DID in its `kid`. */
export async function verifySignedMessage(
  text: string,
  relationship: Relationship | undefined,
  resolver: DidResolver,
): Promise<SignedMessage> {
  const decoded = decodeCompactJws(text);
  if (!decoded.ok) {
    const status = decoded.status === "INVALID" ? "MALFORMED" : decoded.status;
    const unread = { alg: null, kid: null, typ: null, payload: null, signingInputSha256: null };
    return { status, headline: decoded.detail, ...unread, ...UNSIGNED };
  }
  const { jws } = decoded;
  const read = {
    ...UNSIGNED,
    alg: jws.alg,
    kid: jws.kid,
    typ: jws.typ,
    payload: payloadOf(jws),
    signingInputSha256: sha256Hex(`${jws.protected}.${jws.payload}`),
  };
  const signed = await findSigner(jws, relationship ? [relationship] : DEFAULT_RELATIONSHIPS, resolver);
  if ("ok" in signed) return { status: signed.status, headline: signed.detail, ...read };
  const headline = `Signed by ${quote(signed.signer)} with a key listed under ${signed.relationship}.`;
  return { status: "VALID", headline, ...read, valid: true, ...signed };
}

async function findSigner(
  jws: CompactJws,
  relationships: Relationship[],
  resolver: DidResolver,
): Promise<Refusal | { signer: string; relationship: Relationship; warnings: string[] }> {
  let refusal = refuseAlgorithm(jws.alg);
  const { kid } = jws;
  if (!refusal && kid !== null && didOf(kid) !== null) {
    for (const relationship of relationships) {
      const found = await resolver.resolveKey(kid, relationship);
      if (!found.ok) {
        refusal ??= found;
        continue;
      }
      const verified = verifyCompactJws(jws, found.key);
      if (!verified.ok) return verified;
      const signer = found.signer.did;
      return { signer, relationship, warnings: [...found.warnings, ...issuerWarnings(jws, signer)] };
    }
  }
  return (
    refusal ?? {
      ok: false,
      status: "INDETERMINATE",
      detail: "Its kid is not a DID URL, so there is no key to try.",
    }
  );
}

function issuerWarnings(jws: CompactJws, signer: string): string[] {
  const decoded = decodeClaims(jws);
  const issuer = decoded.ok ? decoded.claims.iss : undefined;
  return typeof issuer === "string" && issuer !== signer
    ? [`Its iss, ${quote(issuer)}, is not the signer.`]
    : [];
}

function payloadOf(jws: CompactJws): unknown {
  const decoded = decodeClaims(jws);
  if (decoded.ok) return decoded.claims;
  const bytes = Buffer.from(jws.payload, "base64url");
  return isUtf8(bytes) ? bytes.toString() : null;
}
