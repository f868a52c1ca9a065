import dns from "node:dns/promises";
import type { ClientRequest, IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { TLSSocket } from "node:tls";
import { LIMITS } from "@/lib/core/limits";
import { AllowList, isIpAddress, looksPrivate, permittedAddresses, unbracket } from "./address-policy";
import { type Exchange, follow } from "./follow";
import { blocked, NetProblem } from "./problem";
import { proxyFor } from "./proxy";
import type { Net, Tls } from "./types";

// From Node 22, importing this module also loads all of Node's fetch and WebSocket.
const http = process.getBuiltinModule("node:http");

/** An idle connection is dropped before the 5 s after which many servers drop it. */
const POOLING = { keepAlive: true, timeout: 4000 };

type Hop = Parameters<Exchange>[1];

export interface NetOptions {
  allowHosts?: readonly string[];
  /** Trusted in place of the system's certificate authorities. */
  ca?: string;
  resolveHost?: (hostname: string) => Promise<string[]>;
  /** Where `HTTPS_PROXY` and its kin are read from. The service gives none: a proxy would bypass its address check. */
  proxyVariables?: Record<string, string | undefined>;
}

export function createNet({
  allowHosts,
  ca,
  resolveHost = lookUp,
  proxyVariables = {},
}: NetOptions = {}): Net {
  const allow = new AllowList(allowHosts);
  const plainAgent = new http.Agent(POOLING);
  // A resumed TLS session shows no certificate.
  const tlsAgent = new https.Agent({ ...POOLING, ca, maxCachedSessions: 0 });

  async function checkedAddresses(url: URL): Promise<string[]> {
    const plain = url.protocol === "http:";
    const literal = isIpAddress(url.hostname);
    const refusal = `${url.host} ${plain ? "is addressed over plain HTTP" : literal ? "is a private or reserved address" : "resolves to a private or reserved address"}.`;
    const mayBeListed = allow.coversUrl(url) || allow.hasRanges;
    if (plain && !mayBeListed) throw blocked(refusal);
    const resolved = literal
      ? [unbracket(url.hostname)]
      : await resolveHost(url.hostname).catch((error: unknown) => {
          throw plain && !allow.coversUrl(url) ? blocked(refusal) : error;
        });
    const addresses = permittedAddresses(url, resolved, allow);
    if (addresses.length === 0) throw blocked(refusal);
    return addresses;
  }

  async function sendDirectly(url: URL, { body, ...hop }: Hop): Promise<IncomingMessage> {
    // A socket opens only to an address that has passed the check. Node skips `lookup` for an IP address.
    if (isIpAddress(url.hostname)) await checkedAddresses(url);
    const lookup = lookupOf(() => checkedAddresses(url));
    const request =
      url.protocol === "https:"
        ? https.request(url, { ...hop, lookup, agent: tlsAgent })
        : http.request(url, { ...hop, lookup, agent: plainAgent });
    return send(request, body);
  }

  /** The proxy resolves the name itself. Behind one, local DNS often knows no outside name at all. */
  async function sendByProxy(proxy: URL, url: URL, hop: Hop): Promise<IncomingMessage> {
    if (!allow.coversUrl(url)) {
      await checkedAddresses(url).catch((error: unknown) => {
        if (error instanceof NetProblem) throw error;
        if (looksPrivate(url.hostname)) throw blocked(`${url.host} is a private name.`);
      });
    }
    return (await import("./proxy-request")).sendThrough(proxy, url, { ...hop, ca });
  }

  const exchange: Exchange = async (url, hop) => {
    const proxy = proxyFor(url, proxyVariables);
    const response = await (proxy ? sendByProxy(proxy, url, hop) : sendDirectly(url, hop));
    const { socket } = response;
    return {
      status: response.statusCode ?? 0,
      headers: { get: (name) => response.headersDistinct[name.toLowerCase()]?.join(", ") ?? null },
      body: response,
      tls: url.protocol === "https:" && socket instanceof TLSSocket ? describeTls(socket) : null,
      // Once all of the body has arrived, the connection can be used again.
      release: () => void (response.complete ? response.resume() : response.destroy()),
    };
  };

  return {
    fetch: (url, request) => follow(exchange, url, request),
    resolveTxt,
    isAllowListed: (url) => URL.canParse(url) && allow.coversUrl(new URL(url)),
    async close() {
      plainAgent.destroy();
      tlsAgent.destroy();
    },
  };
}

function send(request: ClientRequest, body: string | undefined): Promise<IncomingMessage> {
  const giveUp = (): void =>
    void request.destroy(Object.assign(new Error("timed out"), { code: "ETIMEDOUT" }));
  const connecting = setTimeout(giveUp, LIMITS.requestMs).unref();
  // Written any sooner, a failed handshake would be reported as a failed write, without its cause.
  const write = (): void => {
    clearTimeout(connecting);
    request.end(body);
  };
  return new Promise<IncomingMessage>((resolve, reject) => {
    request
      .on("socket", (socket) => {
        if (request.reusedSocket) write();
        else socket.once(socket instanceof TLSSocket ? "secureConnect" : "connect", write);
      })
      .on("response", (response) => resolve(response.on("error", () => {})))
      .on("error", reject)
      // An answer that switches protocols closes the request with no error.
      .on("close", () => reject(new Error("the connection closed")));
  }).finally(() => clearTimeout(connecting));
}

function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

async function lookUp(hostname: string): Promise<string[]> {
  return (await dns.lookup(hostname, { all: true })).map(({ address }) => address);
}

function lookupOf(resolve: () => Promise<string[]>): LookupFunction {
  return (_hostname, options, done) =>
    resolve().then(
      (addresses) => {
        const all = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
        if (options.all) done(null, all);
        else done(null, all[0]?.address ?? "", all[0]?.family);
      },
      (error: Error) => done(error, []),
    );
}

function describeTls(socket: TLSSocket): Tls {
  const certificate = socket.getPeerCertificate();
  const name = (party?: { CN?: string | string[]; O?: string | string[] }): string | null =>
    [party?.CN ?? [], party?.O ?? []].flat().join(", ") || null;
  return {
    protocol: socket.getProtocol(),
    subject: name(certificate.subject),
    issuer: name(certificate.issuer),
    subjectAltNames: certificate.subjectaltname?.split(", ") ?? [],
    validFrom: new Date(certificate.valid_from).toISOString(),
    validTo: new Date(certificate.valid_to).toISOString(),
    fingerprintSha256: certificate.fingerprint256.replaceAll(":", "").toLowerCase(),
  };
}

async function resolveTxt(name: string, signal?: AbortSignal): Promise<string[]> {
  const lookup = new dns.Resolver({ timeout: LIMITS.requestMs / 4, tries: 2 }).resolveTxt(name);
  try {
    return (await (signal ? untilAborted(lookup, signal) : lookup)).map((parts) => parts.join(""));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOTFOUND" || code === "ENODATA") return [];
    throw new NetProblem("unreachable", `DNS gave no answer for the TXT records of ${name}.`, { cause });
  }
}
