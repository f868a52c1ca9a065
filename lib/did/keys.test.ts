import { ECDH } from "node:crypto";
import { ED25519_TORSION_SUBGROUP } from "@noble/curves/ed25519.js";
import { base58 } from "@scure/base";
import fc from "fast-check";
import { calculateJwkThumbprint } from "jose";
import { describe, expect, it } from "vitest";
import type { Json, JsonObject } from "@/lib/json/value";
import { accepted, jwkOf, keyPair } from "@/testing/did/hosting";
import { keyFromJwk, keyFromMethod, keyFromMultibase } from "./keys";

const ed = keyPair("Ed25519");
const raw = Buffer.from(String(ed.jwk.x), "base64url");
const multibase = (...parts: ArrayLike<number>[]) =>
  `z${base58.encode(Buffer.concat(parts.map((part) => Uint8Array.from(part))))}`;

describe("a key", () => {
  it.each<JsonObject>([
    { type: "JsonWebKey2020", publicKeyJwk: ed.jwk },
    { type: "Multikey", publicKeyMultibase: multibase([0xed, 1], raw) },
    { type: "Multikey", publicKeyMultibase: `u${Buffer.from([0xed, 1, ...raw]).toString("base64url")}` },
    { type: "Ed25519VerificationKey2020", publicKeyMultibase: multibase([0xed, 1], raw) },
    { type: "Ed25519VerificationKey2020", publicKeyMultibase: multibase(raw) },
    { type: "Ed25519VerificationKey2018", publicKeyBase58: base58.encode(raw) },
  ])("has jose's thumbprint in every encoding: %j", async (method) => {
    expect(accepted(keyFromMethod(method)).key.thumbprint).toBe(await calculateJwkThumbprint(ed.jwk));
  });

  it.each([
    ["P-256", "prime256v1", [0x80, 0x24]],
    ["P-384", "secp384r1", [0x81, 0x24]],
    ["secp256k1", "secp256k1", [0xe7, 0x01]],
  ] as const)("is decompressed on %s", (type, openssl, prefix) => {
    const { jwk } = keyPair(type);
    const point = Buffer.concat([
      Buffer.of(4),
      ...[jwk.x, jwk.y].map((part) => Buffer.from(String(part), "base64url")),
    ]);
    const compressed = ECDH.convertKey(point, openssl, undefined, undefined, "compressed") as Buffer;
    expect(accepted(keyFromMultibase(multibase(prefix, compressed))).key.jwk).toEqual(jwk);
  });

  it.each(ED25519_TORSION_SUBGROUP)("of small order is refused: %s", (hex) => {
    const refusal = { status: "INVALID", detail: expect.stringContaining("small order") };
    expect(keyFromMultibase(multibase([0xed, 1], Buffer.from(hex, "hex")))).toMatchObject(refusal);
  });

  const [p256, rsa] = [keyPair("P-256"), keyPair("RSA")];
  it.each<[string, Json, string]>([
    ["a private member", jwkOf(ed.privateKey), "INVALID"],
    ["a secret", { kty: "oct", k: "c2VjcmV0" }, "INVALID"],
    ["a point off its curve", { ...p256.jwk, y: p256.jwk.x ?? "" }, "INVALID"],
    ["a short coordinate", { ...ed.jwk, x: "AAAA" }, "INVALID"],
    ["a 1024-bit modulus", keyPair("RSA", 1024).jwk, "INVALID"],
    ["an exponent of 1", { ...rsa.jwk, e: "AQ" }, "INVALID"],
    ["another curve", { kty: "EC", crv: "P-521" }, "UNSUPPORTED"],
  ])("with %s is refused", (_name, jwk, status) => {
    expect(keyFromJwk(jwk)).toMatchObject({ ok: false, status });
  });

  it("is Ed25519 in a Multikey of 32 bare bytes", () => {
    expect(accepted(keyFromMethod({ type: "Multikey", publicKeyMultibase: multibase(raw) })).key.jwk).toEqual(
      ed.jwk,
    );
  });

  it.each<[JsonObject, string]>([
    [
      { type: "Multikey", publicKeyMultibase: multibase([0xed, 1], raw), secretKeyMultibase: "z3u2" },
      "INVALID",
    ],
    [{ type: "Multikey", publicKeyMultibase: multibase([0x12, 0x20], raw) }, "INVALID"],
    [{ type: "Multikey", publicKeyMultibase: multibase([0x82, 0x24], raw, raw) }, "UNSUPPORTED"],
    [{ type: "Multikey", publicKeyJwk: ed.jwk, publicKeyMultibase: multibase([0xed, 1], raw) }, "INVALID"],
    [{ type: "Ed25519VerificationKey2020", publicKeyJwk: p256.jwk }, "INVALID"],
    [{ type: "Ed25519VerificationKey2020", publicKeyMultibase: multibase([0xec, 1], raw) }, "INVALID"],
    [{ type: "MLDSA65VerificationKey2024", publicKeyMultibase: `z${"2".repeat(2600)}` }, "UNSUPPORTED"],
    [{ type: "Multikey", publicKeyMultibase: `z${"2".repeat(2600)}` }, "UNSUPPORTED"],
    [{ type: "constructor", publicKeyBase58: base58.encode(raw) }, "UNSUPPORTED"],
  ])("is not guessed from an unclear method (%#)", (method, status) => {
    expect(keyFromMethod(method)).toMatchObject({ ok: false, status });
  });

  it("is read or refused, whatever the method holds", () => {
    const bytes = fc.uint8Array({ maxLength: 70 });
    const coordinate = bytes.map((some) => Buffer.from(some).toString("base64url"));
    const jwk = fc.record({
      kty: fc.constantFrom("OKP", "EC", "RSA"),
      crv: fc.constantFrom("Ed25519", "P-256"),
      x: coordinate,
      y: coordinate,
      n: coordinate,
      e: coordinate,
    });
    const type = fc.constantFrom(
      "Multikey",
      "Ed25519VerificationKey2020",
      "EcdsaSecp256k1VerificationKey2019",
    );
    const method = fc.oneof(
      fc.record({ type, publicKeyJwk: fc.oneof(jwk, fc.jsonValue()) }),
      fc.record({
        type,
        publicKeyMultibase: fc.oneof(
          bytes.map((some) => multibase([0x80, 0x24], some)),
          bytes.map((some) => multibase(some)),
          fc.jsonValue(),
        ),
      }),
    );
    fc.assert(
      fc.property(method, (given) => typeof keyFromMethod(given as JsonObject).ok === "boolean"),
      { seed: 1, numRuns: 500 },
    );
  });
});
