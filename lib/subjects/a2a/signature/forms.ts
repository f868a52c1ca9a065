import type { PayloadForm } from "../result";

/** `caveat` is set for a form that is a signer's fault, which other verifiers refuse. */
export const PAYLOAD_FORMS: Record<PayloadForm, { label: string; caveat?: string }> = {
  "as-served": { label: "the card as served" },
  spec: { label: "the specification's form, which drops optional members at their defaults" },
  sdk: { label: "the official SDKs' form, which drops unknown members and empty values" },
  "spec-known-members": { label: "the specification's form without unknown members" },
  "sdk-typed-object": {
    label: "the SDKs' form without securitySchemes",
    caveat: "The JavaScript SDK loses the security schemes when it signs its typed card object.",
  },
  "sdk-js-1.0.0": {
    label: "the form of JavaScript SDK 1.0.0, which drops only empty values",
    caveat: "Later SDKs write other bytes for this card, so other verifiers will refuse the signature.",
  },
  "sdk-python-escaped": {
    label: "the SDKs' form in Python's JSON, which escapes non-ASCII text",
    caveat: "That is not RFC 8785, so other verifiers will refuse the signature.",
  },
  "sdk-python-0.3": {
    label: "the form of the Python SDK for A2A 0.3",
    caveat: "No specification defines that form, so other verifiers will refuse the signature.",
  },
};
