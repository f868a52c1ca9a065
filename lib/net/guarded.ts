import dns from "node:dns/promises";
import type { LookupFunction } from "node:net";
import { TLSSocket } from "node:tls";
import { LRUCache } from "lru-cache";
import { Agent, buildConnector } from "undici";
import { LIMITS } from "@/lib/core/limits";
import { AllowList, isIpAddress, permittedAddresses, unbracket } from "./address-policy";
import { type Exchange, follow } from "./follow";
import { blocked, NetProblem } from "./problem";
import type { Net, NetResponse, Tls } from "./types";

export interface NetOptions {
  allowHosts?: readonly string[];
  /** Trusted in place of the system's certificate authorities. */
  ca?: string;
  resolveHost?: (hostname: string) => Promise<string[]>;
}

export function createNet({ allowHosts, ca, resolveHost = lookUp }: NetOptions = {}): Net {
  const allow = new AllowList(allowHosts);
  const certificates = new LRUCache<string, Tls>({ max: 4096 });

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

  // The check lives in the connector, so no socket can open to an address that it has not passed.
  const agent = new Agent({
    connect(options, done) {
      const url = new URL(`${options.protocol}//${options.host}`);
      checkedAddresses(url).then(
        (addresses) => {
          // A resumed TLS session shows no certificate.
          const connect = buildConnector({
            ca,
            lookup: pinnedTo(addresses),
            maxCachedSessions: 0,
            timeout: LIMITS.requestMs,
          });
          connect(options, (...outcome) => {
            if (outcome[1] instanceof TLSSocket) certificates.set(url.origin, describeTls(outcome[1]));
            done(...outcome);
          });
        },
        (error: Error) => done(error, null),
      );
    },
  });

  const exchange: Exchange = async (url, hop) => {
    const sending = agent.request({ origin: url.origin, path: url.pathname + url.search, ...hop });
    const { statusCode, headers, body } = await untilAborted(sending, hop.signal);
    body.on("error", () => {});
    const tls = certificates.get(url.origin) ?? null;
    return { status: statusCode, headers: readerOf(headers), body, tls, release: () => void body.destroy() };
  };

  return {
    fetch: (url, request) => follow(exchange, url, request),
    resolveTxt,
    isAllowListed: (url) => URL.canParse(url) && allow.coversUrl(new URL(url)),
    close: () => agent.destroy(),
  };
}

/** Reads as `Headers` does. That class would load all of Node's own fetch, a twentieth of a command's time. */
function readerOf(headers: Record<string, string | string[] | undefined>): NetResponse["headers"] {
  const byName = new Map(Object.entries(headers));
  return {
    get(name) {
      const values = [byName.get(name.toLowerCase()) ?? []].flat();
      const trimmed = values.map((value) => Buffer.from(value.trim()).toString("latin1"));
      return values.length > 0 ? trimmed.join(", ") : null;
    },
  };
}

/** undici heeds a signal only once it is connected, and a lookup or handshake can hang before that. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}

async function lookUp(hostname: string): Promise<string[]> {
  return (await dns.lookup(hostname, { all: true })).map(({ address }) => address);
}

function pinnedTo(addresses: string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  return (_hostname, options, done) =>
    process.nextTick(() =>
      options.all ? done(null, all) : done(null, all[0]?.address ?? "", all[0]?.family),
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
