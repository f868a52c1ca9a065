import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";
import { invalidRequest } from "@/lib/core/problem";
import { didDocumentOf, type SigningKey } from "@/lib/did/signing-key";
import type { JsonObject } from "@/lib/json/value";
import { createMemoryNet } from "@/lib/net/memory";
import { firstBlocker } from "./check-result";
import { decodeChain } from "./decode";
import { expiryOf } from "./expiry";
import { dat } from "./formats/dat";
import type { Ancestor, Format } from "./formats/format";
import { receipt } from "./formats/receipt";
import { verifyChain } from "./verify";
import { isoTime, quote } from "./wording";

export const ISSUED_FORMATS = { receipt, idprova: dat };
export type FormatName = keyof typeof ISSUED_FORMATS;

export interface DelegationTerms {
  to: string;
  capabilities: string[];
  expires: string | Date;
  parent?: string[];
  format?: FormatName;
  constraints?: JsonObject;
  audience?: string;
}

/** The checks that only a verifier can make, when the chain is used. */
const CHECKED_ON_USE = ["audience", "revocation"];

/** Signs one more link below the parent chain, or a root link, and gives the whole chain. */
export async function issueChain(key: SigningKey, terms: DelegationTerms, now: Date): Promise<string[]> {
  const { to, capabilities, parent = [] } = terms;
  const { format, ancestors } = readParent(terms);
  const malformed = capabilities.find((capability) => !format.grammar.split(capability));
  if (malformed !== undefined)
    throw invalidRequest(
      `The capability ${quote(malformed)} is malformed. It should be ${format.grammar.shape}.`,
    );

  const issuedAt = Math.floor(now.getTime() / 1000);
  const expires = expiryOf(terms.expires, issuedAt);
  const above = ancestors.at(-1)?.grant;
  if (above && above.expires > issuedAt && expires > above.expires)
    throw invalidRequest(`It would outlast its parent, which expires at ${isoTime(above.expires)}.`);

  const token = await new SignJWT({
    iss: key.did,
    iat: issuedAt,
    // The parent's issuer may have a clock that is a little ahead.
    nbf: Math.max(issuedAt, above?.notBefore ?? 0),
    exp: expires,
    jti: randomUUID(),
    ...format.grantClaims(
      to,
      capabilities,
      ancestors.map(({ grant, digest }) => ({ jti: grant.jti, digest })),
    ),
    ...restrictionsOf(format, terms, ancestors.at(-1)),
  })
    .setProtectedHeader({ alg: key.alg, typ: format.typ, kid: key.kid })
    .sign(key.privateKey);
  const chain = [...parent, token];
  await assertHolds(chain, key, now);
  return chain;
}

function readParent({ parent, format: name }: DelegationTerms): { format: Format; ancestors: Ancestor[] } {
  if (parent === undefined) return { format: ISSUED_FORMATS[name ?? "receipt"], ancestors: [] };
  const decoded = decodeChain(parent);
  if ("malformed" in decoded)
    throw invalidRequest(
      `The parent chain is malformed. ${firstBlocker(Object.values(decoded.malformed))?.detail}`,
    );
  const { format, tokens } = decoded;
  if (name !== undefined && ISSUED_FORMATS[name] !== format)
    throw invalidRequest(`A chain has one format, and the parent is made of ${format.typ} tokens.`);
  const ancestors = tokens.map((token, index) => {
    if (!token.grant)
      throw invalidRequest(`Link ${index + 1} of the parent chain is malformed. ${token.fault}`);
    return { grant: token.grant, digest: token.digest };
  });
  return { format, ancestors };
}

/** An IDProva token must repeat its parent's constraints, and allow one delegation fewer. */
function restrictionsOf(
  format: Format,
  { constraints, audience }: DelegationTerms,
  parent?: Ancestor,
): JsonObject {
  if (format !== dat) {
    if (constraints === undefined && audience === undefined) return {};
    throw invalidRequest("A receipt has no constraints and no audience. Use the idprova format.");
  }
  const inherited = (parent?.grant.constraints ?? []).map(({ name, value }) => [
    name,
    name === "maxDelegationDepth" ? Math.max(Number(value) - 1, 0) : value,
  ]);
  const all = { ...Object.fromEntries(inherited), ...constraints };
  return {
    ...(Object.keys(all).length > 0 && { constraints: all }),
    ...(audience !== undefined && { aud: audience }),
  };
}

/**
 * The verifier itself judges the new chain, so that issuing and verifying cannot disagree. Nothing is
 * contacted, so a parent that a web-hosted DID signed is taken on trust until the chain is used.
 */
async function assertHolds(tokens: string[], key: SigningKey, now: Date): Promise<void> {
  const offline = { net: createMemoryNet(() => new Response(null, { status: 503 })), now: () => now };
  const didDocuments = new Map([[key.did, didDocumentOf(key)]]);
  const { chain } = await verifyChain({ chain: tokens, didDocuments }, offline);
  const failed = chain.checks.find(({ status }) => status === "FAIL");
  const unsettled = chain.links
    .at(-1)
    ?.checks.find(({ id, status }) => status === "SKIP" && !CHECKED_ON_USE.includes(id));
  const fault = failed ?? unsettled;
  if (fault) throw invalidRequest(`The chain would not be valid, so it was not issued. ${fault.detail}`);
}
