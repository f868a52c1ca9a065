import { randomBytes } from "node:crypto";
import { base32crockford } from "@scure/base";
import type { Check } from "@/lib/core/shapes";
import { createSigner } from "@/lib/did/signer";
import { asObject, type Json } from "@/lib/json/value";
import { type Answer, ask, needsLogin, type Reply, unanswered } from "../ask";
import { rule } from "../rule";
import { idprovaType } from "./idprova";
import type { ServiceType } from "./type";

const answers = rule("verify-answers", "Answers");
const refuses = rule("refuses-expired", "Refuses an expired token");

/** Past any allowance for clock skew. */
const EXPIRED_FOR_SECONDS = 24 * 3600;
const LIFETIME_SECONDS = 3600;

/** The members in which verifiers state their verdict, the clearest first, without case or separators. */
const VERDICT_MEMBERS = [
  "valid",
  "isvalid",
  "chainvalid",
  "validchain",
  "validity",
  "chainvalidity",
  "verified",
  "active",
  "verdict",
];
/** These hold a verdict only as a word: `true` there may just say that the call worked. */
const ENVELOPE_MEMBERS = ["status", "result"];
const VERDICT_WORDS = new Map<Json, boolean>([
  ...[true, "true", "valid", "verified"].map((word) => [word, true] as const),
  ...[false, "false", "invalid", "expired", "rejected", "denied"].map((word) => [word, false] as const),
]);

export const delegationVerify: ServiceType<Reply> = {
  ...idprovaType("DelegationVerify"),
  untested:
    "DelegationVerify is sent one expired token. Not tested: that it checks every signature, names the root controller, scopes and constraints of a valid chain, and caches no longer than a chain lives.",
  contact: {
    probe: (endpoint, _serviceContext, visit) => ask(endpoint, visit, { token: expiredToken(visit.now()) }),
    judge: (reply) =>
      "problem" in reply
        ? { checks: [unanswered(answers, reply)] }
        : { checks: checksOf(reply), answeredAt: reply.url },
  },
};

/** Valid but for its expiry, and signed by a key that is thrown away, so that it can grant nothing. */
function expiredToken(now: Date): string {
  const issuer = createSigner();
  const exp = Math.floor(now.getTime() / 1000) - EXPIRED_FOR_SECONDS;
  const claims = {
    iss: issuer.did,
    sub: createSigner().did,
    iat: exp - LIFETIME_SECONDS,
    nbf: exp - LIFETIME_SECONDS,
    exp,
    jti: `dat_0${base32crockford.encode(randomBytes(16)).slice(0, 25)}`,
    scope: ["mcp:tool:agentprint-probe:read"],
    delegationChain: [],
  };
  return issuer.signJws(claims, { typ: "idprova-dat+jwt" });
}

function checksOf(reply: Answer): Check[] {
  const { status } = reply;
  const answered = answers.pass(`It answered with HTTP status ${status}.`);
  const verdict = verdictIn(reply.json);
  if (verdict === true) return [answered, refuses.fail("It called a token valid that expired a day ago.")];
  if (verdict === false) return [answered, refuses.pass("It said that the expired token is not valid.")];
  if (status >= 500 || status === 404 || status === 410) {
    return [answers.fail(`It must answer a token, but gave HTTP status ${status} and no verdict.`)];
  }
  const cause = needsLogin(reply) ? "It asks for a login" : "Its reply could not be understood";
  return [
    answered,
    refuses.warn(
      `${cause}. The type defines no request format; {"token": …} was sent, and "valid" looked for.`,
    ),
  ];
}

function verdictIn(json: Json | undefined): boolean | undefined {
  const top = asObject(json);
  if (!top) return wordOf(json);
  const members = [top.result, top.data, top.chain, top]
    .flatMap((part) => Object.entries(asObject(part) ?? {}))
    .map(([name, value]) => ({ name: name.toLowerCase().replace(/[_-]/g, ""), value }))
    .filter(({ name, value }) => typeof value === "string" || !ENVELOPE_MEMBERS.includes(name));
  const verdicts = [...VERDICT_MEMBERS, ...ENVELOPE_MEMBERS]
    .map((wanted) => members.flatMap(({ name, value }) => (name === wanted ? (wordOf(value) ?? []) : [])))
    .find((found) => found.length > 0);
  // A member that says both counts as acceptance, since some callers will read it so.
  return verdicts?.includes(true);
}

function wordOf(value: Json | undefined): boolean | undefined {
  return VERDICT_WORDS.get(typeof value === "string" ? value.toLowerCase() : (value ?? null));
}
