import { authorize, type ToolRequest } from "@/lib/delegation/authorize";
import { type ChainRequest, verifyChain } from "@/lib/delegation/verify";
import { createSigner, type Signer } from "@/lib/did/signer";
import { sha256Hex } from "@/lib/json/digest";
import { createMemoryNet } from "@/lib/net/memory";

/** A Wednesday. */
export const NOW = new Date("2026-11-11T10:30:00Z");
export const T = NOW.getTime() / 1000;

const PARTIES = Array.from({ length: 10 }, createSigner);
export const party = (index: number) => PARTIES[index] as Signer;

/** Claims that replace a link's defaults. `undefined` removes one. */
interface LinkSpec {
  by?: Pick<Signer, "did" | "kid" | "signJws">;
  header?: object;
  [claim: string]: unknown;
}

function signChain(typ: string, links: LinkSpec[], defaults: (index: number, parent?: string) => object) {
  const tokens: string[] = [];
  for (const [index, { by = party(index), header, ...claims }] of links.entries()) {
    const shared = { iss: by.did, nbf: T - 600, exp: T + 3600, jti: `link-${index}` };
    const payload = JSON.stringify({ ...shared, ...defaults(index, tokens.at(-1)), ...claims });
    tokens.push(by.signJws(payload, { typ, kid: by.kid, ...header }));
  }
  return tokens;
}

/** By default party 0 grants `mail:send` to party 1, who grants it to party 2, and so on. */
export function receipts(...links: LinkSpec[]) {
  return signChain("didis-delegation+jwt", links, (index, parent) => ({
    aud: party(index + 1).did,
    cap: ["mail:send"],
    prf: parent && sha256Hex(parent),
  }));
}

export const SCOPE = "mcp:tool:files:read";

/** As `receipts`, granting `SCOPE`. */
export function dats(...links: LinkSpec[]) {
  return signChain("idprova-dat+jwt", links, (index) => ({
    sub: party(index + 1).did,
    iat: T - 600,
    scope: [SCOPE],
    delegationChain: Array.from({ length: index }, (_, above) => `link-${above}`),
  }));
}

/** A principal whose DID document is served or supplied, with its one key under `relationship`. */
export function principal(did: string, relationship = "capabilityDelegation", members: object = {}) {
  const { publicKeyMultibase, signJws } = createSigner();
  const kid = `${did}#key-1`;
  const verificationMethod = [{ id: kid, type: "Multikey", controller: did, publicKeyMultibase }];
  return { did, kid, signJws, document: { id: did, verificationMethod, [relationship]: [kid], ...members } };
}

/** What each URL answers: JSON, or a function that makes the response. Any other URL is a 404. */
type Sites = Record<string, object | (() => Response | Promise<Response>)>;

export function netOf(sites: Sites) {
  return createMemoryNet(({ url }) => {
    const answer = sites[url];
    if (typeof answer === "function") return answer();
    return answer ? Response.json(answer) : new Response(null, { status: 404 });
  });
}

type Options = Omit<ChainRequest, "chain"> & { sites?: Sites; idprovaRegistry?: string };

function verified(chain: string[], { sites = {}, idprovaRegistry, ...request }: Options) {
  return verifyChain({ chain, ...request }, { net: netOf(sites), now: () => NOW, idprovaRegistry });
}

export async function verify(chain: string[], options: Options = {}) {
  return (await verified(chain, options)).chain;
}

export async function decide(chain: string[], request: ToolRequest & Options) {
  return authorize(await verified(chain, request), request);
}
