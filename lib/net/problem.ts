import { Problem, type ProblemCode } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";

export type NetFault =
  "blocked" | "unreachable" | "tls" | "timeout" | "dropped" | "redirect" | "encoding" | "size";

const CODES: Partial<Record<NetFault, ProblemCode>> = {
  blocked: "EGRESS_BLOCKED",
  size: "PAYLOAD_TOO_LARGE",
};

/** A request that got no usable answer. `fault` lets a caller tell a dead host from one dropped request. */
export class NetProblem extends Problem {
  readonly fault: NetFault;

  constructor(fault: NetFault, detail: string, options?: ErrorOptions) {
    super(CODES[fault] ?? "UPSTREAM_UNAVAILABLE", detail, options);
    this.fault = fault;
  }
}

export function blocked(reason: string): NetProblem {
  return new NetProblem(
    "blocked",
    `${reason} Only public HTTPS addresses are contacted. To check a server of your own, run Agentprint with its host in AGENTPRINT_ALLOW_HOSTS.`,
  );
}

const UNREACHABLE: Record<string, string> = {
  ENOTFOUND: "has no address in DNS. Check the spelling",
  ENODATA: "has no address in DNS. Check the spelling",
  EAI_AGAIN: "could not be looked up: DNS gave no answer",
  EAI_FAIL: "could not be looked up: DNS gave no answer",
  ECONNREFUSED: "refused the connection. Check the port, and that the server is running",
  EHOSTUNREACH: "cannot be reached: there is no route to it",
  ENETUNREACH: "cannot be reached: there is no route to it",
  EADDRNOTAVAIL: "cannot be reached: there is no route to it",
  ETIMEDOUT: "did not accept a connection in time",
};

/** Names the cause of a failure below HTTP. */
export function explainFailure(cause: unknown, url: URL): NetProblem {
  if (cause instanceof NetProblem) return cause;
  const { code = "", message = "", reason } = cause as NodeJS.ErrnoException & { reason?: string };
  const fail = (fault: NetFault, what: string): NetProblem =>
    new NetProblem(fault, `${url.host} ${what}.`, { cause });
  const unreachable = UNREACHABLE[code];
  if (unreachable) return fail("unreachable", unreachable);
  if (/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(code)) {
    return fail(
      "tls",
      "does not speak TLS on that port. If it serves plain HTTP, write the URL with http://",
    );
  }
  if (/CERT|SSL|TLS|UNABLE_TO_/.test(code))
    return fail("tls", `failed the TLS check: ${clip(reason ?? message)} (${code})${tlsRemedy(code)}`);
  if (/^(Z_|ERR__ERROR_|ERR_BROTLI)/.test(code))
    return fail("encoding", "sent a body that does not match its Content-Encoding");
  if (code.startsWith("HPE_")) return fail("dropped", "answered with something other than HTTP");
  return fail("dropped", `broke off before a whole answer arrived (${code || clip(message)})`);
}

function tlsRemedy(code: string): string {
  if (/SELF_SIGNED|UNABLE_TO_|UNTRUSTED/.test(code))
    return ". If a private authority or a proxy signed its certificate, run Agentprint with NODE_EXTRA_CA_CERTS set to that authority's PEM file. Otherwise the server must send its whole certificate chain";
  if (/EXPIRED|NOT_YET_VALID/.test(code))
    return ". Check this machine's clock. If that is right, the server's operator must renew the certificate";
  if (/ALTNAME/.test(code))
    return ". Use a host name that the certificate lists, or have one issued for this name";
  return /CERTIFICATE_REQUIRED/.test(code)
    ? ". It wants a client certificate, which Agentprint cannot send"
    : "";
}
