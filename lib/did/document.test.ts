import { describe, expect, it } from "vitest";
import type { JsonObject } from "@/lib/json/value";
import { accepted, keyPair, NOW } from "@/testing/did/hosting";
import { findKey, readKeys } from "./document";

const did = "did:web:a.example";
const method = (id: string, more: JsonObject = {}) => ({
  id,
  type: "JsonWebKey2020",
  controller: did,
  publicKeyJwk: keyPair("Ed25519").jwk,
  ...more,
});

function find(document: JsonObject, kid = `${did}#k`) {
  return findKey({ did, document, keys: readKeys(did, document, NOW) }, kid, "assertionMethod");
}

describe("finding a key", () => {
  it.each<[string, JsonObject]>([
    ["relative ids", { verificationMethod: [method("#k")], assertionMethod: ["#k"] }],
    ["mixed ids", { verificationMethod: [method("#k")], assertionMethod: [`${did}#k`] }],
    ["an embedded method", { assertionMethod: [method(`${did}#k`)] }],
    [
      "a key that has yet to expire",
      { assertionMethod: [method("#k", { expires: "2027-01-01T00:00:00Z" })] },
    ],
    [
      "a key held by the document's controller",
      {
        controller: "did:web:b.example",
        assertionMethod: [method("#k", { controller: "did:web:b.example" })],
      },
    ],
  ])("takes %s", (_name, document) => {
    for (const kid of ["#k", `${did}#k`])
      expect(find(document, kid)).toMatchObject({ ok: true, id: `${did}#k`, warnings: [] });
  });

  it.each<[string, JsonObject]>([
    ["not listed under", { verificationMethod: [method("#k")] }],
    ["not listed under", { verificationMethod: [method("#k")], authentication: ["#k"] }],
    ["not listed under", { authentication: [method("#k")], assertionMethod: ["#k"] }],
    ["not in its DID document", { assertionMethod: ["#k"] }],
    ["ambiguous", { verificationMethod: [method("#k"), method(`${did}#k`)], assertionMethod: ["#k"] }],
    ["ambiguous", { verificationMethod: [method("#k")], assertionMethod: [method("#k")] }],
    ["was revoked", { assertionMethod: [method("#k", { revoked: "2026-01-01T00:00:00Z" })] }],
    ["no readable time", { assertionMethod: [method("#k", { revoked: true })] }],
    ["expired", { assertionMethod: [method("#k", { expires: "2026-01-01T00:00:00Z" })] }],
  ])("refuses one that is %s (%#)", (cause, document) => {
    expect(find(document)).toMatchObject({ status: "INVALID", detail: expect.stringContaining(cause) });
  });

  it("reads identical copies of a method as one key, with the relationships of them all", () => {
    const key = method("#k");
    const embedded = { authentication: [key], assertionMethod: [{ ...key, id: `${did}#k` }] };
    const listed = { verificationMethod: [key], authentication: ["#k"], assertionMethod: [key] };
    for (const document of [embedded, listed]) {
      expect(readKeys(did, document, NOW)).toMatchObject([
        { relationships: ["authentication", "assertionMethod"] },
      ]);
      expect(find(document).ok).toBe(true);
    }
    expect(find({ ...embedded, verificationMethod: [{ ...key, revoked: true }] })).toMatchObject({
      status: "INVALID",
    });
  });

  it.each(["did:web:b.example#k", "did:web:a.example.evil#k", "did:web:a.example:user#k"])(
    "refuses %s, which is another DID's",
    (kid) => {
      expect(find({ assertionMethod: [method(kid)] }, kid)).toMatchObject({
        detail: expect.stringContaining("does not belong"),
      });
    },
  );

  it("warns of a key that another DID controls", () => {
    const { warnings } = accepted(
      find({ assertionMethod: [method("#k", { controller: "did:web:b.example" })] }),
    );
    expect(warnings).toEqual([expect.stringContaining("did:web:b.example")]);
  });

  it("refuses a document past the limits", () => {
    expect(() => find({ verificationMethod: Array(257).fill({}) })).toThrow("more than 256 keys");
    expect(() => find({ authentication: Array(10_000).fill("#k") })).toThrow("more than 10,000 JSON values");
  });
});
