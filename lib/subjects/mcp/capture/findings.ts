import type { Finding } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";

const WORDING = {
  "discover-mishandled": {
    severity: "low",
    why: "The server met server/discover with a failure instead of a plain refusal. Clients that open with it may give up without trying initialize.",
    fix: "Answer an unknown method with JSON-RPC error -32601.",
  },
  "protocol-member-missing": {
    severity: "low",
    why: "The protocol requires this member. Strict clients reject the whole answer without it.",
    fix: "Send the member, with the type that the protocol's schema gives it.",
  },
  "protocol-version-unknown": {
    severity: "low",
    why: "The server chose a version that no revision with a handshake has. Clients are told to disconnect.",
    fix: "Answer initialize with the client's version, or with the newest published one that the server speaks.",
  },
  "response-id-altered": {
    severity: "low",
    why: "The response's id is not the request's, in value or in type. Many clients go on waiting until they time out.",
    fix: "Echo the id exactly as it came.",
  },
  "response-batched": {
    severity: "low",
    why: "The response came inside a JSON-RPC batch, which only revision 2025-03-26 allows.",
    fix: "Send each message by itself.",
  },
  "response-ambiguous": {
    severity: "high",
    why: "The answer has this member twice, or both a result and an error. Clients differ on which they keep, so a client may be shown something that this check was not.",
    fix: "Send one response, with each member once and either a result or an error.",
  },
  "content-type-wrong": {
    severity: "low",
    why: "The body is not of the type that Content-Type names. Clients pick their parser by that header.",
    fix: "Label JSON as application/json and an event stream as text/event-stream.",
  },
  "initialized-refused": {
    severity: "low",
    why: "The server did not accept the notification that ends the handshake. Most clients stop there.",
    fix: "Answer a notification with HTTP 202 and no body.",
  },
  "stdout-noise": {
    severity: "low",
    why: "The server wrote something other than protocol messages to standard output, which breaks some clients.",
    fix: "Write logs to standard error.",
  },
  "stdout-misframed": {
    severity: "medium",
    why: "The server's messages are not on lines of their own, in UTF-8. They could be picked out here, but clients will wait for them in vain.",
    fix: "Write each message as one line of JSON with no header or indentation, and end it with a line feed.",
  },
  "capability-undeclared": {
    severity: "low",
    why: "The server lists tools without declaring the tools capability, so some clients never ask for them.",
    fix: 'Add "tools": {} to the capabilities.',
  },
  "list-unimplemented": {
    severity: "info",
    why: "The server declares the capability but does not know its list method. Some clients drop the connection over that.",
    fix: "Answer with an empty list, or stop declaring the capability.",
  },
  "cursor-invalid": {
    severity: "info",
    why: "nextCursor is not a string. Strict clients reject the page.",
    fix: "Send a string while there are more pages, and leave the member out of the last.",
  },
  "cursor-repeated": {
    severity: "low",
    why: "Paging never ends: the server hands back a cursor that it gave before. Clients loop, or list the same items many times.",
    fix: "Leave nextCursor out of the last page.",
  },
  "pages-overlap": {
    severity: "info",
    why: "A page repeats definitions from an earlier one. Each was counted once here, but clients may show them twice.",
    fix: "Start each page where the one before it ended.",
  },
  "oauth-challenge-missing": {
    severity: "low",
    why: "The refusal has no WWW-Authenticate header, so it does not tell a client how to log in.",
    fix: 'Answer 401 with WWW-Authenticate: Bearer resource_metadata="…".',
  },
  "oauth-resource-metadata-missing": {
    severity: "low",
    why: "No protected resource metadata (RFC 9728) could be read, so clients cannot find the authorization server from it. A server that takes only API keys needs none.",
    fix: "Serve it at /.well-known/oauth-protected-resource, and name that URL in the challenge.",
  },
  "oauth-resource-mismatch": {
    severity: "medium",
    why: "The metadata does not name this endpoint as its resource. Clients must refuse it, as a token would be issued for something else.",
    fix: "Set resource to the endpoint's public URL.",
  },
  "oauth-authorization-server-missing": {
    severity: "medium",
    why: "The resource metadata names no authorization server, so a client has nowhere to log in.",
    fix: "List the issuer's URL in authorization_servers.",
  },
  "oauth-issuer-metadata-missing": {
    severity: "medium",
    why: "The authorization server's metadata could not be read at any of its well-known addresses.",
    fix: "Publish RFC 8414 or OpenID Connect metadata for this issuer, over public HTTPS.",
  },
  "oauth-metadata-not-fetched": {
    severity: "info",
    why: "Agentprint did not fetch this metadata, because it contacts only public HTTPS addresses and hosts that you allow. The login set-up behind it was not checked.",
    fix: "If the host is yours, allow it: --allow-host on the command line, or AGENTPRINT_ALLOW_HOSTS for the service.",
  },
  "oauth-issuer-trailing-slash": {
    severity: "low",
    why: "The two documents spell the issuer alike but for a final slash. Strict clients compare exactly, and refuse to log in.",
    fix: "Spell the issuer the same way in the resource metadata and in the issuer's own.",
  },
  "oauth-issuer-mismatch": {
    severity: "medium",
    why: "The metadata does not name the issuer that it was fetched for. Clients must not use it.",
    fix: "List in authorization_servers the exact issuer that the metadata names.",
  },
  "oauth-pkce-missing": {
    severity: "medium",
    why: "The authorization server does not advertise PKCE with S256, without which MCP clients refuse to log in.",
    fix: 'Support it, and list "S256" in code_challenge_methods_supported.',
  },
  "oauth-endpoint-insecure": {
    severity: "medium",
    why: "This endpoint of the authorization server is not an HTTPS URL, so codes and tokens could be read on the way.",
    fix: "Serve it over HTTPS and publish that URL.",
  },
} as const satisfies Record<string, Pick<Finding, "severity" | "why" | "fix">>;

/** `subject` is the method whose answer deviates, or the name of an OAuth document. */
export function finding(rule: keyof typeof WORDING, subject: string, pointer = "", excerpt = ""): Finding {
  return { rule, category: "conformance", subject, pointer, excerpt: clip(excerpt, 300), ...WORDING[rule] };
}

/** Each finding once, in an order that does not depend on which answer came first. */
export function inFixedOrder(findings: Finding[]): Finding[] {
  const byKey = new Map(
    findings.map((one) => [[one.subject, one.rule, one.pointer, one.excerpt].join("\n"), one]),
  );
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, one]) => one);
}
