import { sign } from "node:crypto";
import { secp256k1 } from "@noble/curves/secp256k1.js";
import fc from "fast-check";
import { CompactSign } from "jose";
import { describe, expect, it } from "vitest";
import type { JsonObject } from "@/lib/json/value";
import { accepted, keyPair } from "@/testing/did/hosting";
import { toBase64url } from "./encoding";
import {
  decodeClaims,
  decodeCompactJws,
  decodeDetachedJws,
  verifyCompactJws,
  verifyDetachedJws,
} from "./jws";
import { keyFromJwk, keyFromMultibase } from "./keys";
import { createSigner } from "./signer";

const signer = createSigner();
const signerKey = accepted(keyFromMultibase(signer.publicKeyMultibase)).key;

function verify(token: string, jwk: JsonObject = signerKey.jwk) {
  const decoded = decodeCompactJws(token);
  return decoded.ok ? verifyCompactJws(decoded.jws, accepted(keyFromJwk(jwk)).key) : decoded;
}

function signRaw(header: string | Uint8Array, payload = "{}") {
  const signed = `${toBase64url(header)}.${toBase64url(payload)}`;
  return `${signed}.${toBase64url(signer.sign(Buffer.from(signed)))}`;
}

describe("verifying", () => {
  it.each([
    ["EdDSA", "Ed25519"],
    ["Ed25519", "Ed25519"],
    ["ES256", "P-256"],
    ["ES384", "P-384"],
    ["RS256", "RSA"],
    ["PS256", "RSA"],
  ] as const)("accepts what jose signs with %s, under that key alone", async (alg, type) => {
    const { privateKey, jwk } = keyPair(type);
    const token = await new CompactSign(Buffer.from("hello")).setProtectedHeader({ alg }).sign(privateKey);
    expect(verify(token, jwk)).toEqual({ ok: true });
    expect(verify(token, keyPair(type).jwk)).toMatchObject({ status: "INVALID" });
    expect(verify(token.slice(0, token.lastIndexOf(".") + 5), jwk)).toMatchObject({ status: "INVALID" });
  });

  it("accepts ES256K with either value of S, and not in DER", () => {
    const { privateKey, jwk } = keyPair("secp256k1");
    const signed = `${toBase64url('{"alg":"ES256K"}')}.e30`;
    const one = secp256k1.Signature.fromBytes(
      sign("sha256", Buffer.from(signed), { key: privateKey, dsaEncoding: "ieee-p1363" }),
    );
    const other = new secp256k1.Signature(one.r, secp256k1.Point.Fn.ORDER - one.s);
    for (const signature of [one, other])
      expect(verify(`${signed}.${toBase64url(signature.toBytes())}`, jwk).ok).toBe(true);
    expect(verify(`${signed}.${toBase64url(one.toBytes("der"))}`, jwk).ok).toBe(false);
  });

  it.each([
    ["none", "INVALID"],
    ["NoNe", "INVALID"],
    ["HS256", "INVALID"],
    ["ES256", "INVALID"],
    ["ES512", "UNSUPPORTED"],
    ["constructor", "UNSUPPORTED"],
  ])("refuses alg %s over a sound Ed25519 signature", (alg, status) => {
    expect(verify(signer.signJws({}, { alg }))).toMatchObject({ ok: false, status });
  });

  it.each<JsonObject>([{ use: "enc" }, { key_ops: ["encrypt"] }, { alg: "ES256" }])(
    "heeds a JWK's %j",
    (limit) => {
      expect(verify(signer.signJws({}), { ...signerKey.jwk, ...limit })).toMatchObject({ status: "INVALID" });
    },
  );

  it("takes a detached payload", () => {
    const [header = "", , signature = ""] = signer.signJws("déjà vu").split(".");
    const { jws } = accepted(decodeDetachedJws({ protected: header, signature }));
    expect(verifyDetachedJws(jws, "déjà vu", signerKey).ok).toBe(true);
    expect(verifyDetachedJws(jws, "deja vu", signerKey).ok).toBe(false);
  });

  it("accepts no token with a character changed, added or taken away", () => {
    const token = signer.signJws({ sub: "someone" });
    const edit = fc.tuple(
      fc.nat(token.length),
      fc.nat(1),
      fc.oneof(fc.string({ maxLength: 1 }), fc.constantFrom("=", "\n", ".")),
    );
    const property = fc.property(edit, ([at, removed, added]) => {
      const altered = token.slice(0, at) + added + token.slice(at + removed);
      return verify(altered).ok === (altered === token);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("decoding", () => {
  const token = signer.signJws({});
  const spareBitSet = token.slice(0, -1) + String.fromCharCode(token.charCodeAt(token.length - 1) + 1);

  it.each([
    ["a duplicate member", signRaw('{"alg":"none","alg":"EdDSA"}'), "duplicate"],
    ["crit", signRaw('{"alg":"EdDSA","crit":["exp"],"exp":1}'), "crit"],
    ["b64", signRaw('{"alg":"EdDSA","b64":true}'), "b64"],
    ["no alg", signRaw("{}"), "no algorithm"],
    ["a kid that is no string", signRaw('{"alg":"EdDSA","kid":1}'), "not a string"],
    ["a header that is a list", signRaw("[]"), "not a JSON object"],
    ["a header that is not UTF-8", signRaw(Buffer.from('{"alg":"EdDSA","x":"\xff"}', "latin1")), "UTF-8"],
    ["padding", `${token}==`, "canonical"],
    ["a spare bit set", spareBitSet, "canonical"],
    ["a fourth segment", `${token}.AAAA`, "three"],
  ])("refuses %s", (_name, given, cause) => {
    expect(decodeCompactJws(given)).toMatchObject({ ok: false, detail: expect.stringContaining(cause) });
  });

  it("refuses claims with a duplicate member", () => {
    const { jws } = accepted(decodeCompactJws(signRaw('{"alg":"EdDSA"}', '{"exp":1,"exp":2}')));
    expect(decodeClaims(jws)).toMatchObject({ ok: false, detail: expect.stringContaining("/exp") });
  });
});
