import type { CheckStatus, FindingSeverity } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";

/** `{}` in the wording stands for the fault's `about`. */
type Rule = [effect: Exclude<CheckStatus, "SKIP">, severity: FindingSeverity, why: string, fix: string];

export interface Fault {
  rule: keyof typeof RULES;
  pointer: string;
  /** The value at `pointer`, or other evidence. */
  value?: Json;
  about?: string;
}

export const RULES = {
  "card-of-another-address": [
    "WARN",
    "medium",
    "The address has no card of its own. This is the host's root card, which does not list that address and may describe another agent.",
    "Check the address, or serve the agent's card under it at /.well-known/agent-card.json.",
  ],
  "redirect-to-other-origin": [
    "WARN",
    "medium",
    "The request was redirected to another origin, so {} controls the card.",
    "Serve the card from the origin that people are given.",
  ],
  "older-card-path": [
    "WARN",
    "low",
    "The card is only at agent.json, where clients of A2A 0.3 and later do not look.",
    "Serve it at /.well-known/agent-card.json too.",
  ],
  "earlier-address-failed": [
    "WARN",
    "low",
    "An address that clients try first gave no answer ({}), so they may read another card.",
    "Answer 404 where there is no card.",
  ],
  "not-served-as-json": ["PASS", "info", "The card is served as {}.", "Serve it as application/json."],

  "missing-member": ["FAIL", "medium", "The required member {} is missing or empty.", "Give {} a value."],
  "missing-detail": [
    "WARN",
    "low",
    "The required member {} is missing, so strict clients refuse the card.",
    "Add {}.",
  ],
  "empty-member": ["WARN", "low", "The required member {} is empty.", "Give {} a value."],
  "wrong-type": ["FAIL", "medium", "A value is of the wrong type: it must be {}.", "Make it {}."],
  "member-misspelled": [
    "WARN",
    "low",
    "The member {} is spelled another way, which only some clients accept.",
    "Rename it to {}.",
  ],
  "member-spelled-twice": [
    "FAIL",
    "high",
    "The member {} is given under two spellings, and clients differ over which they read.",
    "Keep {} and remove the other.",
  ],
  "not-one-choice": [
    "FAIL",
    "medium",
    "Exactly one of these is needed: {}.",
    "Give one of them, and only one.",
  ],
  "typed-object-form": [
    "WARN",
    "medium",
    "This is the JavaScript SDK's in-memory form of {}, which other clients cannot read.",
    "Pass the card through AgentCard.toJSON before it is signed and served.",
  ],
  "scheme-of-other-version": [
    "WARN",
    "low",
    "A security scheme has the form of another A2A version than the card.",
    "In 1.0, wrap it, as in httpAuthSecurityScheme. Before 1.0, give it a type.",
  ],
  "bare-scope-list": [
    "WARN",
    "low",
    "A requirement's scopes are a bare array, which the official SDKs read as no scopes or refuse.",
    'Write them as {"list": […]}.',
  ],
  "repeated-skill-id": ["WARN", "low", "Two skills have the same id.", "Give each skill an id of its own."],
  "no-canonical-form": [
    "FAIL",
    "medium",
    "The card holds half a surrogate pair or a number out of range, so it cannot be signed and strict parsers refuse it.",
    "Look for text that was cut through an emoji.",
  ],

  "no-known-version": [
    "FAIL",
    "medium",
    "The card has neither supportedInterfaces nor url, so it is of no A2A version.",
    "Add supportedInterfaces.",
  ],
  "older-version": [
    "WARN",
    "low",
    "The card has the shape of A2A {}, which clients of 1.0 alone cannot read.",
    "Add supportedInterfaces. The older members can stay beside it.",
  ],
  "mislabelled-version": [
    "WARN",
    "low",
    "protocolVersion does not match the card's shape, which is that of A2A {}.",
    "Correct the label, or move the card to the shape that it names.",
  ],
  "hybrid-endpoints-differ": [
    "WARN",
    "medium",
    "Older clients are sent to {}, which supportedInterfaces does not list.",
    "List it there too, or correct it.",
  ],
  "patch-in-version": [
    "PASS",
    "info",
    "An interface's protocolVersion has a patch number, which plays no part in negotiation.",
    "Write it as {}.",
  ],

  "no-interface": [
    "FAIL",
    "medium",
    "The card gives no address at which to call the agent.",
    "List one in supportedInterfaces.",
  ],
  "not-an-absolute-url": [
    "FAIL",
    "medium",
    "{} is not an absolute URL that clients can use.",
    "Give a whole https:// URL. Only a gRPC interface is written host:port.",
  ],
  "private-address": [
    "FAIL",
    "medium",
    "A public card names the private address {}, which sends each client into its own network.",
    "Name the agent's public URL, not the address that it listens on.",
  ],
  "local-address": [
    "WARN",
    "low",
    "{} is a private address, which only clients on the same network can reach.",
    "Name the agent's public URL before you publish the card.",
  ],
  "unencrypted-address": [
    "FAIL",
    "medium",
    "{} is not encrypted, so messages and credentials can be read and altered on the way.",
    "Use HTTPS.",
  ],
  "credentials-in-url": [
    "WARN",
    "medium",
    "A URL has a user name or password before its real host, {}.",
    "Remove it, and declare a security scheme.",
  ],
  "unknown-binding": [
    "WARN",
    "low",
    "The binding {} is not JSONRPC, GRPC, HTTP+JSON or a URI, so clients will skip it.",
    "Use one of those.",
  ],

  "interface-on-same-site": [
    "WARN",
    "low",
    "Calls go to {}, on the card's site but not at its origin.",
    "If that is meant, nothing needs to change.",
  ],
  "interface-on-other-site": [
    "WARN",
    "medium",
    "Calls and credentials go to {}, which is not the site that served the card.",
    "Make sure that you trust that site too.",
  ],

  "provider-without-url": [
    "WARN",
    "low",
    "The provider has no web address, so its name cannot be checked against anything.",
    "Give provider.url as a whole https:// URL.",
  ],
  "provider-on-other-site": [
    "WARN",
    "low",
    "The card names a provider at {}, another site than its own. Anyone can make that claim.",
    "Look for a link to this agent on the provider's own site.",
  ],

  "undeclared-scheme": [
    "FAIL",
    "medium",
    "A requirement names the scheme {}, which the card does not declare.",
    "Add it to securitySchemes.",
  ],
  "unknown-scheme": [
    "WARN",
    "low",
    "A security scheme is of no kind that A2A defines, so clients cannot use it.",
    "Use an API key, HTTP authentication, OAuth 2.0, OpenID Connect or mutual TLS.",
  ],
  "schemes-not-required": [
    "WARN",
    "low",
    "Security schemes are declared but none is required, so clients may send no credentials.",
    "Add a requirement. Give it a scope: the SDKs do not sign one without, so it could be removed unnoticed.",
  ],
  "requirements-of-other-version": [
    "WARN",
    "low",
    "The requirements are only under the name of another A2A version, which this card's clients ignore.",
    "Give them as {}.",
  ],
  "key-in-query": [
    "WARN",
    "low",
    "An API key travels in the URL, where logs keep it.",
    "Take it in a header.",
  ],
  "unknown-key-location": [
    "WARN",
    "low",
    "An API key's location is not header, query or cookie.",
    "Use one of those.",
  ],
  "deprecated-flow": [
    "WARN",
    "low",
    "The OAuth {} flow is deprecated, as it exposes tokens or passwords.",
    "Use authorizationCode with PKCE, or clientCredentials.",
  ],
  "extended-card-without-login": [
    "WARN",
    "low",
    "The card offers an extended card, which needs a login, but declares no scheme.",
    "Declare a scheme, or turn the flag off.",
  ],

  "signature-invalid": [
    "FAIL",
    "high",
    "A signature is invalid. {}",
    "Do not rely on this card. If it is yours, sign it again after every edit.",
  ],
  "other-signature-invalid": [
    "WARN",
    "medium",
    "One signature is valid, but another is invalid. {}",
    "Remove it, or sign again with that key.",
  ],
  "signature-unverified": [
    "WARN",
    "medium",
    "A signature could not be verified. {}",
    "Treat the card as unsigned. If it is yours, publish the key at a jku on the card's origin.",
  ],
  "other-signature-unverified": [
    "PASS",
    "info",
    "One signature is valid, and another could not be verified. {}",
    "Remove it if its key is retired.",
  ],
  "key-not-tied-to-origin": [
    "WARN",
    "medium",
    "The signature is valid, but does not show that the card's owner made it. {}",
    "Compare the key with one that you already trust, or check the card at the origin that publishes the key.",
  ],
  "unsigned-critical-field": [
    "WARN",
    "high",
    "The signature does not cover {}, so anyone who passes the card on can change where clients connect or how they log in.",
    "Sign the card as it is served. With the official SDKs, sign wire-shaped JSON, give each requirement a scope and leave out the older members.",
  ],
  "nonstandard-payload": [
    "WARN",
    "low",
    "The signature verifies only in a faulty signer's form. {}",
    "Sign wire-shaped JSON with a current SDK.",
  ],
  "signature-without-typ": [
    "PASS",
    "info",
    "The protected header has no typ, so the JavaScript SDK refuses the signature.",
    'Add "typ": "JOSE".',
  ],
  "too-many-signatures": [
    "WARN",
    "low",
    "Only the first {} signatures were checked.",
    "Keep one signature for each key in use.",
  ],
} as const satisfies Record<string, Rule>;
