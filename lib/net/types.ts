import * as z from "zod";

export const tlsSchema = z
  .object({
    protocol: z.string().nullable(),
    subject: z.string().nullable(),
    issuer: z.string().nullable(),
    subjectAltNames: z.array(z.string()),
    validFrom: z.string(),
    validTo: z.string(),
    fingerprintSha256: z.string(),
  })
  .meta({ id: "Tls" });
export type Tls = z.infer<typeof tlsSchema>;

export interface NetRequest {
  method?: "GET" | "POST" | "DELETE";
  headers?: Record<string, string>;
  /** Headers that hold secrets. They go to `origin` alone, whatever the URL or its redirects say. */
  credentials?: { origin: string; headers: Record<string, string> };
  body?: string;
  signal?: AbortSignal;
  /** Of the decoded body. Default: `LIMITS.documentBytes`. */
  maxBytes?: number;
  /** Covers redirects and the body. Default: `LIMITS.requestMs`. */
  timeoutMs?: number;
  /** A redirect keeps the method and body, 303 aside. `manual` hands back a redirect as it is. */
  redirect?: "follow" | "manual";
}

/** A body must be read to its end or discarded. Reading throws a `NetProblem` past a limit. */
export interface NetResponse {
  status: number;
  ok: boolean;
  headers: Pick<Headers, "get">;
  /** Where the redirects, if any, ended. */
  url: string;
  redirects: { status: number; location: string }[];
  tls: Tls | null;
  /** The decoded body as it arrives. Leaving the loop early closes it. */
  chunks(): AsyncIterable<Uint8Array>;
  bytes(): Promise<Uint8Array>;
  /** Throws `INVALID_DOCUMENT` if the body of a 2xx answer is not UTF-8. */
  text(): Promise<string>;
  discard(): void;
}

/** The only way out of the process. It fails with a `NetProblem`; any HTTP status is an answer. */
export interface Net {
  fetch(url: string | URL, request?: NetRequest): Promise<NetResponse>;
  /** The TXT records at a name, each joined; none when the name has none. */
  resolveTxt(name: string, signal?: AbortSignal): Promise<string[]>;
  /** Whether the operator allowed this URL's host to be private and to use plain HTTP. */
  isAllowListed(url: string | URL): boolean;
  close(): Promise<void>;
}
