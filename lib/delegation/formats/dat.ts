import * as z from "zod";
import { plural } from "@/lib/core/wording";
import { isObject, type JsonObject } from "@/lib/json/value";
import { type CheckResult, type CheckResults, fail, pass, undecided, warn } from "../check-result";
import { checkNarrowing, checkRedelegation } from "../constraints/narrow";
import { readConstraints } from "../constraints/read";
import { quote, quoteAll } from "../wording";
import { describeFault, didClaim, textClaim, textsClaim, timeClaim } from "./claims";
import { EVERY_SCOPE, scopeGrammar } from "./dat-scopes";
import type { Ancestor, Format } from "./format";

const DAY = 86_400;
/** IDProva allows no skew on `nbf`. `iat` stands in where there is none, and is not meant to be exact. */
const IAT_LEEWAY_SECONDS = 60;

const headerSchema = z.object({
  alg: z.literal("EdDSA", "must be EdDSA"),
  kid: textClaim,
  pqalg: z.literal("MLDSA65", "must be MLDSA65").optional(),
});

const claimsSchema = z.object({
  iss: didClaim,
  sub: didClaim,
  aud: z.union([textClaim.transform((one) => [one]), textsClaim(64)], "must name a verifier").optional(),
  iat: timeClaim,
  nbf: timeClaim.optional(),
  exp: timeClaim,
  jti: textClaim,
  scope: textsClaim(256),
  // Taken as it is: a record schema would drop a constraint named __proto__.
  constraints: z.custom<JsonObject>(isObject, "must be an object").optional(),
  configAttestation: textClaim.optional(),
  delegationChain: textsClaim(64).default([]),
});
type Claims = z.infer<typeof claimsSchema>;

function checkLinkage({ iss, exp, delegationChain: listed }: Claims, ancestors: Ancestor[]): CheckResult {
  const supplied = ancestors.map(({ grant }) => grant.jti);
  const missing = listed.filter((jti) => !supplied.includes(jti));
  const incomplete = undecided(`It lists ancestors that were not supplied: ${quoteAll(missing)}.`);
  const parent = ancestors.at(-1)?.grant;
  if (!parent) return missing.length > 0 ? incomplete : pass("This is the root token.");

  if (exp > parent.expires) return fail("It expires after its parent does.");
  const namesParentLast = listed.at(-1) === parent.jti;
  // The token above is then a more distant ancestor, and what lies between them was left out.
  if (!namesParentLast && listed.includes(parent.jti) && missing.length > 0) return incomplete;
  if (iss !== parent.subject) {
    return fail(`It is issued by ${quote(iss)}, but its parent delegates to ${quote(parent.subject)}.`);
  }
  if (listed.length === 0) {
    return warn("Its delegationChain is empty, so only its issuer ties it to this parent.");
  }
  if (!namesParentLast)
    return fail(`Its delegationChain does not end with its parent, ${quote(parent.jti)}.`);
  if (missing.length > 0) return incomplete;
  const nearest = supplied.slice(-listed.length);
  return listed.every((jti, at) => jti === nearest[at])
    ? pass("Its issuer, its delegationChain and its expiry all fit its parent.")
    : fail("Its delegationChain does not list its ancestors in the order supplied.");
}

/** The longer lifetimes depend on a trust level, which is only ever a claim, so they warn. */
function checkLifetime({ iat, exp }: Claims): CheckResult {
  if (exp <= iat) return fail("It expires no later than it was issued.");
  const lasts = `It lasts ${plural(Math.ceil((exp - iat) / 3600), "hour")}`;
  if (exp - iat > 7 * DAY) return warn(`${lasts}. IDProva's specification allows at most 7 days.`);
  if (exp - iat > DAY) return warn(`${lasts}. Over 24 needs trust level L2, which was not checked.`);
  return pass("It lasts no more than 24 hours.");
}

function checkAudience(intended: string[], audience: string | undefined): CheckResult {
  const meant = `It is meant for ${quoteAll(intended) || "no verifier"}`;
  if (audience === undefined) return undecided(`${meant}. Give audience to say who is verifying.`);
  return intended.includes(audience) ? pass(`${meant}.`) : fail(`${meant}, not for ${quote(audience)}.`);
}

function checkClaims(claims: Claims, audience: string | undefined): CheckResults {
  return {
    lifetime: checkLifetime(claims),
    ...(claims.aud && { audience: checkAudience(claims.aud, audience) }),
    ...(claims.scope.includes(EVERY_SCOPE) && {
      capabilities: warn(`${EVERY_SCOPE} grants everything and needs an L3 issuer, which was not checked.`),
    }),
  };
}

export const dat: Format = {
  typ: "idprova-dat+jwt",
  name: "IDProva Delegation Attestation Token",
  maxLinks: 5,
  grammar: scopeGrammar,
  hybrid: true,
  revocable: true,
  limitation:
    "A token's constraints bind each use. A valid chain shows that they narrow; only authorising a tool evaluates them.",
  grantClaims: (subject, capabilities, above) => ({
    sub: subject,
    scope: capabilities,
    delegationChain: above.map(({ jti }) => jti),
  }),
  read(header, payload) {
    const fault = headerSchema.safeParse(header).error;
    if (fault) return describeFault("header member", fault);
    const { data: claims, error } = claimsSchema.safeParse(payload);
    if (error) return describeFault("claim", error);
    const constraints = readConstraints(claims.constraints ?? {});
    if (typeof constraints === "string") return constraints;
    return {
      issuer: claims.iss,
      subject: claims.sub,
      capabilities: claims.scope,
      notBefore: claims.nbf ?? claims.iat,
      leeway: claims.nbf === undefined ? IAT_LEEWAY_SECONDS : 0,
      expires: claims.exp,
      jti: claims.jti,
      constraints,
      configAttestation: claims.configAttestation,
      check(ancestors, audience) {
        const inherited = ancestors.map(({ grant }) => grant.constraints);
        const parent = inherited.at(-1);
        return {
          linkage: checkLinkage(claims, ancestors),
          ...(parent && {
            redelegation: checkRedelegation(inherited),
            constraints: checkNarrowing(parent, constraints),
          }),
          ...checkClaims(claims, audience),
        };
      },
    };
  },
};
