import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import type { JsonObject } from "@/lib/json/value";
import { createMemoryNet } from "@/lib/net/memory";

export const NOW = new Date("2026-06-01T12:00:00Z");

/** Options for resolving on a network that holds these files alone. A number is a status, and a string is sent as it is. */
export function hosting(files: Record<string, unknown> = {}) {
  const requests: string[] = [];
  const net = createMemoryNet(({ url }) => {
    requests.push(url);
    const file = files[url] ?? 404;
    if (file instanceof Response) return file;
    if (typeof file === "number") return new Response(null, { status: file });
    return new Response(typeof file === "string" ? file : JSON.stringify(file));
  });
  return { net, now: () => NOW, requests };
}

export function keyPair(type: "Ed25519" | "P-256" | "P-384" | "secp256k1" | "RSA", modulusLength = 2048) {
  const generated =
    type === "Ed25519"
      ? generateKeyPairSync("ed25519")
      : type === "RSA"
        ? generateKeyPairSync("rsa", { modulusLength })
        : generateKeyPairSync("ec", { namedCurve: type });
  // Node 20 can deadlock when a key straight from the generator is exported as a JWK.
  const privateKey = createPrivateKey(generated.privateKey.export({ type: "pkcs8", format: "pem" }));
  return { privateKey, jwk: jwkOf(createPublicKey(privateKey)) };
}

export function jwkOf(key: KeyObject) {
  return key.export({ format: "jwk" }) as JsonObject;
}

/** The accepted side of an outcome, or a failed test that says why it was refused. */
export function accepted<T extends { ok: boolean }>(outcome: T) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome)}`);
  return outcome as Extract<T, { ok: true }>;
}
