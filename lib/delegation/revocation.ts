import * as z from "zod";
import { isProblem, Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import type { ResolveOptions } from "@/lib/did/method";
import type { ResolvedDid } from "@/lib/did/resolve";
import { parseStrictJson } from "@/lib/json/parse";
import { isObject, type Json, type JsonObject, stringsOf } from "@/lib/json/value";
import { type CheckResult, fail, firstBlocker, pass, skip, undecided } from "./check-result";
import { quote } from "./wording";

export type RevocationCheck = (jti: string, issuer: ResolvedDid) => Promise<CheckResult>;

type FetchJson = (url: string) => Promise<Json>;

const MAX_LISTS = 4;
/** By short name or IRI. IDProva's code and specification capitalise its name differently. */
const LIST_TYPE = /(^|[#/:])idprovaRevocationList$/i;

const entrySchema = z.object({ jti: z.string(), reason: z.unknown().optional() });
const listSchema = z.object({ issuer: z.string(), revocations: z.array(entrySchema) });
const statusSchema = entrySchema
  .extend({ revoked: z.boolean().optional(), active: z.boolean().optional() })
  .refine(({ revoked, active }) => revoked !== undefined || active !== undefined);

/** Fetches each source once. Make one for a chain and drop it afterwards. */
export function createRevocationCheck(options: ResolveOptions): RevocationCheck {
  const answers = new Map<string, Promise<Json>>();
  const fetchOnce: FetchJson = (url) => {
    const answer = answers.get(url) ?? fetchJson(url, options);
    answers.set(url, answer);
    return answer;
  };
  return async (jti, { did, document }) => {
    const lists = listEndpoints(document);
    if (lists.length > MAX_LISTS)
      return undecided(`Its issuer names more than ${MAX_LISTS} revocation lists.`);
    const asked = lists.map((endpoint) => askList(endpoint, jti, did, fetchOnce));
    if (options.idprovaRegistry) asked.push(askRegistry(options.idprovaRegistry, jti, fetchOnce));
    if (asked.length === 0)
      return skip("Its issuer publishes no revocation list, and no registry is configured.");
    const outcomes = await Promise.all(asked.map((answer) => answer.catch(unanswered)));
    return firstBlocker(outcomes) ?? pass(outcomes.map(({ detail }) => detail).join(" "));
  };
}

function listEndpoints(document: JsonObject): (Json | undefined)[] {
  return [document.service]
    .flat()
    .filter(isObject)
    .filter(({ type }) => stringsOf([type].flat()).some((name) => LIST_TYPE.test(name)))
    .flatMap(({ serviceEndpoint: endpoint }) =>
      Array.isArray(endpoint) && endpoint.length > 0 ? endpoint : [endpoint],
    );
}

async function askList(
  endpoint: Json | undefined,
  jti: string,
  issuer: string,
  get: FetchJson,
): Promise<CheckResult> {
  if (typeof endpoint !== "string") return undecided("Its issuer's revocation list has no URL.");
  const source = `The revocation list at ${clip(endpoint)}`;
  const { data: list } = listSchema.safeParse(await get(endpoint));
  if (!list) return undecided(`${source} is not of the form {issuer, revocations: [{jti}]}.`);
  if (list.issuer !== issuer) return undecided(`${source} is for another issuer, ${quote(list.issuer)}.`);
  const entry = list.revocations.find((revocation) => revocation.jti === jti);
  return entry ? revokedBy(source, entry.reason) : pass(`${source} does not name it.`);
}

/** IDProva's registry and its specification have different routes, so both are tried. */
async function askRegistry(registry: string, jti: string, get: FetchJson): Promise<CheckResult> {
  const [base, id] = [registry.replace(/\/$/, ""), encodeURIComponent(jti)];
  const answer = await get(`${base}/v1/dat/revoked/${id}`).catch((error: unknown) => {
    if (!isProblem(error) || error.code !== "NOT_FOUND") throw error;
    return get(`${base}/v1/delegations/${id}/status`);
  });
  const { data: status } = statusSchema.safeParse(answer);
  if (status?.jti !== jti)
    return undecided("The registry's answer does not say whether this token is revoked.");
  const isRevoked = status.revoked === true || status.active === false;
  return isRevoked ? revokedBy("The registry", status.reason) : pass("The registry says it is not revoked.");
}

function revokedBy(source: string, reason: unknown): CheckResult {
  return fail(`${source} says it is revoked${typeof reason === "string" ? ` (${quote(reason)})` : ""}.`);
}

function unanswered(error: unknown): CheckResult {
  if (!isProblem(error)) throw error;
  return undecided(`Revocation could not be checked. ${error.message}`);
}

async function fetchJson(url: string, { net, signal }: ResolveOptions): Promise<Json> {
  const response = await net.fetch(url, { headers: { accept: "application/json" }, signal });
  if (response.status !== 200) {
    response.discard();
    const code = response.status === 404 ? "NOT_FOUND" : "UPSTREAM_UNAVAILABLE";
    throw new Problem(code, `${clip(url)} answered with HTTP status ${response.status}.`);
  }
  return parseStrictJson(await response.text(), { what: `The answer from ${clip(url)}` });
}
