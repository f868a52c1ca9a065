import type { DidResolver } from "@/lib/did/resolve";
import { asString } from "@/lib/json/value";
import type { Token } from "./decode";
import { matcher } from "./formats/capabilities";
import type { Ancestor, Grammar, Grant } from "./formats/format";
import {
  fail,
  type Outcome,
  type Outcomes,
  obstacle,
  pass,
  statusOf,
  toChecks,
  undecided,
  warn,
} from "./outcome";
import type { Link } from "./result";
import type { RevocationCheck } from "./revocation";
import { checkSignature } from "./signature";
import { isoTime, quoteAll } from "./wording";

/** What is looked up, each thing once. It lives for one verification, so no key or verdict outlives a token. */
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
  outcomes: Outcomes;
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
  const { outcome: signature, signer } = await checkSignature(token.jws, grant.issuer, lookups.resolver);
  const ancestors = above.flatMap(({ grant, digest }) => (grant ? [{ grant, digest }] : []));
  const parent = above.at(-1)?.grant;
  const attenuation = parent && checkAttenuation(format.grammar, parent, grant);
  const unusable = grant.capabilities.filter((capability) => !format.grammar.split(capability));

  const outcomes: Outcomes = {
    structure: pass(`A well-formed ${format.typ} token.`),
    signature,
    time: checkTime(grant, terms.at),
    ...(ancestors.length === above.length
      ? grant.check(ancestors, terms.audience)
      : { linkage: undecided("A link above it cannot be read.") }),
    ...(attenuation && { attenuation: attenuation.outcome }),
    cycle: checkCycle(grant, ancestors),
  };
  if (unusable.length > 0)
    outcomes.capabilities = warn(`Malformed, so granting nothing: ${quoteAll(unusable)}.`);
  if (token.hasFourthSegment)
    outcomes.postQuantum = warn("It has a post-quantum signature, which was not checked.");
  else if (format.hybrid && token.header.pqalg) {
    outcomes.postQuantum = warn(
      "Its header announces a post-quantum signature that the token does not carry.",
    );
  }
  // Only once the issuer has signed, so that a forged token cannot send requests in its name.
  if (format.revocable && signer) outcomes.revocation = await lookups.checkRevocation(grant.jti, signer);
  return judged(token, above.length, outcomes, {
    signatureValid: !!signer,
    uncovered: attenuation?.uncovered,
  });
}

function checkTime({ notBefore, leeway, expires }: Grant, at: Date): Outcome {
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
): { outcome: Outcome; uncovered: string[] } {
  const match = matcher(grammar, parent.capabilities);
  const uncovered = child.capabilities.filter((capability) => match(capability).coverage !== "covered");
  const widened = uncovered.filter((capability) => match(capability).coverage === "uncovered");
  if (widened.length > 0) {
    return { uncovered, outcome: fail(`It grants what its parent does not cover: ${quoteAll(widened)}.`) };
  }
  if (uncovered.length > 0) {
    const detail = `Its parent covers ${quoteAll(uncovered)} only by a shorter path, which is ambiguous.`;
    return { uncovered, outcome: undecided(detail) };
  }
  return { uncovered, outcome: pass("Its parent covers each of its capabilities.") };
}

function checkCycle({ issuer, subject }: Grant, ancestors: Ancestor[]): Outcome {
  if (issuer === subject) return fail("Its issuer delegates to itself.");
  return ancestors.some(({ grant }) => grant.issuer === subject || grant.subject === subject)
    ? fail("It delegates to a principal that is already in the chain.")
    : pass("No principal occurs twice.");
}

function judged(
  { grant, header, claims, digest }: Token,
  index: number,
  outcomes: Outcomes,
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
    status: statusOf(Object.values(outcomes)),
    reason: obstacle(Object.values(outcomes))?.detail ?? null,
    checks: toChecks(outcomes),
    header,
    claims,
  };
  return { link, outcomes };
}
