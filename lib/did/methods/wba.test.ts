import { sign } from "node:crypto";
import { describe, expect, it } from "vitest";
import type { JsonObject } from "@/lib/json/value";
import { accepted, hosting, keyPair, NOW } from "@/testing/did/hosting";
import { proofInput } from "../data-integrity";
import { toBase64url, toMultibase } from "../encoding";
import { ed25519Multibase, keyFromJwk } from "../keys";
import { resolveDid, resolveSupplied } from "../resolve";

interface Changes {
  form?: "e1" | "k1";
  fingerprint?: string;
  document?: JsonObject;
  proof?: JsonObject;
  methodAsJwk?: boolean;
  encode?: (signature: Uint8Array) => string;
}

/** A bound document. The changes are made before it is signed, so that only the rule under test breaks. */
function bound({ form = "e1", encode = toMultibase, ...changes }: Changes = {}) {
  const { jwk, privateKey } = keyPair(form === "e1" ? "Ed25519" : "secp256k1");
  const id = `did:wba:a.example:bot:${form}_${changes.fingerprint ?? accepted(keyFromJwk(jwk)).key.thumbprint}`;
  const key: JsonObject =
    form === "k1" || changes.methodAsJwk
      ? { type: "JsonWebKey2020", publicKeyJwk: jwk }
      : { type: "Multikey", publicKeyMultibase: ed25519Multibase(Buffer.from(String(jwk.x), "base64url")) };
  const document = {
    id,
    verificationMethod: [{ id: "#k", ...key }],
    authentication: ["#k"],
    assertionMethod: ["#k"],
    ...changes.document,
  };
  const proof = {
    type: "DataIntegrityProof",
    cryptosuite: form === "e1" ? "eddsa-jcs-2022" : "didwba-jcs-ecdsa-secp256k1-2025",
    proofPurpose: "assertionMethod",
    created: NOW.toISOString(),
    verificationMethod: `${id}#k`,
    ...changes.proof,
  };
  const input = proofInput(document, proof) ?? new Uint8Array();
  const signature = sign(form === "e1" ? null : "sha256", input, {
    key: privateKey,
    dsaEncoding: "ieee-p1363",
  });
  return { ...document, proof: { ...proof, proofValue: encode(signature) } };
}

const judge = (document: JsonObject) => resolveSupplied(String(document.id), document, NOW);

describe("did:wba", () => {
  it.each(["e1", "k1"] as const)("resolves a %s DID, whose fingerprint stays in the URL", async (form) => {
    const document = bound({ form });
    const url = `https://a.example/bot/${document.id.split(":").at(-1)}/did.json`;
    expect(await resolveDid(document.id, hosting({ [url]: document }))).toMatchObject({
      ok: true,
      warnings: [],
    });
    expect(await resolveDid(document.id, hosting({ [url]: { ...document, service: [] } }))).toMatchObject({
      status: "INVALID",
    });
  });

  it("warns of a base64url proof, even one that starts with z", () => {
    let document = bound({ encode: toBase64url });
    while (!document.proof.proofValue.startsWith("z")) document = bound({ encode: toBase64url });
    expect(judge(document)).toMatchObject({ ok: true, warnings: [expect.stringContaining("base64url")] });
  });

  it("warns of a path that binds no key", () => {
    expect(judge({ id: "did:wba:a.example:bot" })).toMatchObject({
      ok: true,
      warnings: [expect.stringContaining("no e1_")],
    });
  });

  it.each<[string, JsonObject]>([
    ["no proof", { ...bound(), proof: null }],
    ["type", bound({ proof: { type: "Ed25519Signature2020" } })],
    ["cryptosuite", bound({ proof: { cryptosuite: "eddsa-rdfc-2022" } })],
    ["proofPurpose", bound({ proof: { proofPurpose: "authentication" } })],
    ["no created", bound({ proof: { created: null } })],
    ["under authentication", bound({ document: { authentication: [] } })],
    ["under assertionMethod", bound({ document: { assertionMethod: [] } })],
    ["not a Multikey", bound({ methodAsJwk: true })],
    ["fingerprint", bound({ fingerprint: "A".repeat(43) })],
    ["fingerprint", bound({ fingerprint: "short" })],
    ["fingerprint", bound({ form: "k1", fingerprint: "A".repeat(43) })],
    ["signature", { ...bound(), alsoKnownAs: ["did:web:b.example"] }],
  ])("fails the binding: %s (%#)", (cause, document) => {
    expect(judge(document)).toMatchObject({ status: "INVALID", detail: expect.stringContaining(cause) });
  });
});
