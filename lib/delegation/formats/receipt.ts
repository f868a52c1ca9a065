import * as z from "zod";
import { type CheckResult, fail, pass } from "../check-result";
import { asciiLowerCase, quote } from "../wording";
import { segmentsOf } from "./capabilities";
import { describeFault, didClaim, textClaim, textsClaim, timeClaim } from "./claims";
import type { Ancestor, Format, Grammar } from "./format";

const LEEWAY_SECONDS = 60;

const headerSchema = z.object({
  alg: z.enum(["EdDSA", "ES256", "ES256K"], "must be EdDSA, ES256 or ES256K"),
  kid: textClaim,
});

const claimsSchema = z.object({
  iss: didClaim,
  aud: didClaim,
  cap: textsClaim(64),
  nbf: timeClaim,
  exp: timeClaim,
  iat: timeClaim.optional(),
  jti: textClaim,
  prf: textClaim.nullish(),
});

const grammar: Grammar = {
  shape: 'names joined by ":", such as "mail:send"',
  split(capability) {
    const segments = segmentsOf(asciiLowerCase(capability));
    return segments?.slice(0, -1).includes("*") ? null : segments;
  },
  compare(granted, wanted) {
    const fits = granted.at(-1) === "*" ? wanted.length >= granted.length : wanted.length === granted.length;
    return fits && granted.every((part, at) => part === "*" || part === wanted[at]) ? "covered" : "uncovered";
  },
};

function checkLinkage(claims: z.infer<typeof claimsSchema>, parent: Ancestor | undefined): CheckResult {
  if (!parent) {
    return claims.prf
      ? fail("The first receipt names a parent in prf, so the start of the chain is missing.")
      : pass("This is the root receipt.");
  }
  const { subject, notBefore, expires } = parent.grant;
  if (claims.iss !== subject) {
    return fail(`It is issued by ${quote(claims.iss)}, but its parent delegates to ${quote(subject)}.`);
  }
  if (!claims.prf) return fail("It has no prf, which must be the SHA-256 of its parent.");
  if (claims.prf !== parent.digest) return fail("Its prf is not the lowercase hex SHA-256 of its parent.");
  if (claims.nbf < notBefore) return fail("It starts before its parent does.");
  if (claims.exp > expires) return fail("It expires after its parent does.");
  return pass("Its issuer, its prf and its validity window all fit its parent.");
}

export const receipt: Format = {
  typ: "didis-delegation+jwt",
  name: "DID.is Delegation Receipt v1 (experimental)",
  maxLinks: 8,
  grammar,
  hybrid: false,
  revocable: false,
  limitation:
    "Delegation receipts are an experimental format of DID.is. A receipt cannot be revoked, and names no intended verifier.",
  grantClaims(subject, capabilities, above) {
    const parent = above.at(-1);
    return { aud: subject, cap: capabilities, ...(parent && { prf: parent.digest }) };
  },
  read(header, payload) {
    const fault = headerSchema.safeParse(header).error;
    if (fault) return describeFault("header member", fault);
    const { data: claims, error } = claimsSchema.safeParse(payload);
    if (error) return describeFault("claim", error);
    return {
      issuer: claims.iss,
      subject: claims.aud,
      capabilities: claims.cap,
      notBefore: claims.nbf,
      leeway: LEEWAY_SECONDS,
      expires: claims.exp,
      jti: claims.jti,
      constraints: [],
      check: (ancestors) => ({ linkage: checkLinkage(claims, ancestors.at(-1)) }),
    };
  },
};
