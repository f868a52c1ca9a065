import * as z from "zod";

const PROBLEM_KINDS = {
  INVALID_REQUEST: { status: 400, title: "Invalid request" },
  INVALID_DID: { status: 400, title: "Invalid DID" },
  CAIP10_HAS_NO_INGRESS: { status: 400, title: "A blockchain account has no ingress" },
  UNAUTHORIZED: { status: 401, title: "A token is needed" },
  AUTH_REQUIRED: { status: 403, title: "The other side needs a login" },
  EGRESS_BLOCKED: { status: 403, title: "Destination not allowed" },
  CROSS_SITE_REFUSED: { status: 403, title: "Request from another site refused" },
  NOT_FOUND: { status: 404, title: "Not found" },
  METHOD_NOT_ALLOWED: { status: 405, title: "HTTP method not allowed" },
  PAYLOAD_TOO_LARGE: { status: 413, title: "Too large" },
  INVALID_DOCUMENT: { status: 422, title: "Invalid document" },
  NOT_MCP: { status: 422, title: "Not an MCP endpoint" },
  RATE_LIMITED: { status: 429, title: "Too many requests" },
  INTERNAL_ERROR: { status: 500, title: "Internal error" },
  METHOD_NOT_SUPPORTED: { status: 501, title: "DID method not supported" },
  UPSTREAM_UNAVAILABLE: { status: 502, title: "The other side gave no usable answer" },
  CAPACITY_EXHAUSTED: { status: 503, title: "Service busy" },
  STORE_UNAVAILABLE: { status: 503, title: "Database unavailable" },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;

export const problemDetailsSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.number().int(),
    detail: z.string(),
    code: z.enum(Object.keys(PROBLEM_KINDS) as [ProblemCode, ...ProblemCode[]]),
  })
  .meta({ id: "Problem" });
export type ProblemDetails = z.infer<typeof problemDetailsSchema>;

/** No answer could be had. The message names the cause and is fit to show to the caller. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly code: ProblemCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(
    code: ProblemCode,
    detail: string,
    options: ErrorOptions & { retryAfterSeconds?: number } = {},
  ) {
    super(detail, options);
    this.code = code;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }

  /** The RFC 9457 form. */
  details(): ProblemDetails {
    const type = `urn:agentprint:problem:${this.code.toLowerCase().replaceAll("_", "-")}`;
    return { type, ...PROBLEM_KINDS[this.code], detail: this.message, code: this.code };
  }
}

export function invalidRequest(detail: string): Problem {
  return new Problem("INVALID_REQUEST", detail);
}

/** Goes by name: the server and the pages are bundled apart, so `instanceof` fails between them. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === "Problem";
}

/** Anything unforeseen becomes a problem that gives nothing away. Its cause stays, for the log. */
export function asProblem(error: unknown): Problem {
  if (isProblem(error)) return error;
  return new Problem("INTERNAL_ERROR", "Agentprint ran into a fault of its own.", { cause: error });
}
