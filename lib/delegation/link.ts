import type { DidResolver } from "@/lib/did/resolve";
import { asString } from "@/lib/json/value";
import {
  type CheckResult,
  type CheckResults,
  fail,
  firstBlocker,
  pass,
  statusOf,
  toChecks,
  undecided,
  warn,
} from "./check-result";
import type { Token } from "./decode";
import { matcher } from "./formats/capabilities";
import type { Ancestor, Grammar, Grant } from "./formats/format";
import type { Link } from "./result";
import type { RevocationCheck } from "./revocation";
import { checkSignature } from "./signature";
import { isoTime, quoteAll } from "./wording";

/** Cached lookups. They last for one verification, so a revoked key or token is seen by the next. */
export interface Lookups {
  resolver: DidResolver;
  checkRevocation: RevocationCheck;
}

interface Terms {
  at: Date;
  audience: string | undefined;
}

export interface JudgedLink {
  link: Link;
  results: CheckResults;
}

/** Judges `token` below `above`, the tokens from the root down to its parent. */
export async function judgeLink(
  token: Token,
  above: Token[],
  terms: Terms,
  lookups: Lookups,
): Promise<JudgedLink> {
  if (!token.grant) return judged(token, above.length, { structure: fail(token.fault) });
  const { grant, format } = token;
  const { result: signature, signer } = await checkSignature(token.jws, grant.issuer, lookups.resolver);
  const ancestors = above.flatMap(({ grant, digest }) => (grant ? [{ grant, digest }] : []));
  const parent = above.at(-1)?.grant;
  const attenuation = parent && checkAttenuation(format.grammar, parent, grant);
  const unusable = grant.capabilities.filter((capability) => !format.grammar.split(capability));

  const results: CheckResults = {
    structure: pass(`A well-formed ${format.typ} token.`),
    signature,
    time: checkTime(grant, terms.at),
    ...(ancestors.length === above.length
      ? grant.check(ancestors, terms.audience)
      : { linkage: undecided("A link above it cannot be read.") }),
    ...(attenuation && { attenuation: attenuation.result }),
    cycle: checkCycle(grant, ancestors),
  };
  if (unusable.length > 0)
    results.capabilities = warn(`Malformed, so granting nothing: ${quoteAll(unusable)}.`);
  if (token.hasFourthSegment)
    results.postQuantum = warn("It has a post-quantum signature, which was not checked.");
  else if (format.hybrid && token.header.pqalg) {
    results.postQuantum = warn(
      "Its header announces a post-quantum signature that the token does not carry.",
    );
  }
  // Only once the issuer has signed, so that a forged token cannot send requests in its name.
  if (format.revocable && signer) results.revocation = await lookups.checkRevocation(grant.jti, signer);
  return judged(token, above.length, results, {
    signatureValid: !!signer,
    uncovered: attenuation?.uncovered,
  });
}

function checkTime({ notBefore, leeway, expires }: Grant, at: Date): CheckResult {
  const now = at.getTime() / 1000;
  if (now >= expires) return fail(`It expired at ${isoTime(expires)}.`);
  if (notBefore >= expires) return fail("It expires no later than it starts.");
  if (now + leeway < notBefore) return fail(`It is not valid before ${isoTime(notBefore)}.`);
  return pass(`In force from ${isoTime(notBefore)} until ${isoTime(expires)}.`);
}

function checkAttenuation(
  grammar: Grammar,
  parent: Grant,
  child: Grant,
): { result: CheckResult; uncovered: string[] } {
  const match = matcher(grammar, parent.capabilities);
  const uncovered = child.capabilities.filter((capability) => match(capability).coverage !== "covered");
  const widened = uncovered.filter((capability) => match(capability).coverage === "uncovered");
  if (widened.length > 0) {
    return { uncovered, result: fail(`It grants what its parent does not cover: ${quoteAll(widened)}.`) };
  }
  if (uncovered.length > 0) {
    const detail = `Its parent covers ${quoteAll(uncovered)} only by a shorter path, which is ambiguous.`;
    return { uncovered, result: undecided(detail) };
  }
  return { uncovered, result: pass("Its parent covers each of its capabilities.") };
}

function checkCycle({ issuer, subject }: Grant, ancestors: Ancestor[]): CheckResult {
  if (issuer === subject) return fail("Its issuer delegates to itself.");
  return ancestors.some(({ grant }) => grant.issuer === subject || grant.subject === subject)
    ? fail("It delegates to a principal that is already in the chain.")
    : pass("No principal occurs twice.");
}

function judged(
  { grant, header, claims, digest }: Token,
  index: number,
  results: CheckResults,
  { signatureValid = false, uncovered = [] }: Partial<Link> = {},
): JudgedLink {
  const link: Link = {
    index,
    issuer: grant?.issuer ?? null,
    audience: grant?.subject ?? null,
    capabilities: grant?.capabilities ?? [],
    uncovered,
    constraints: Object.fromEntries(grant?.constraints.map(({ name, value }) => [name, value]) ?? []),
    notBefore: grant ? isoTime(grant.notBefore) : null,
    expires: grant ? isoTime(grant.expires) : null,
    jti: grant?.jti ?? null,
    kid: asString(header.kid) ?? null,
    alg: asString(header.alg) ?? null,
    digest,
    signatureValid,
    status: statusOf(Object.values(results)),
    reason: firstBlocker(Object.values(results))?.detail ?? null,
    checks: toChecks(results),
    header,
    claims,
  };
  return { link, results };
}
