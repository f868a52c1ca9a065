import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import type { JsonObject } from "@/lib/json/value";
import { accepted, hosting } from "@/testing/did/hosting";
import { extendLog, type LogEntry, proofBy, startLog } from "@/testing/did/webvh";
import { toMultibase } from "../../encoding";
import { resolveDid } from "../../resolve";
import { createSigner, type Signer } from "../../signer";
import { multihash } from "./entry";

const [owner, next, thief] = [createSigner(), createSigner(), createSigner()];
const first = startLog(owner);
const did = first[0]?.state.id ?? "";
const three = extendLog(extendLog(first, owner), owner, {
  state: { id: did, alsoKnownAs: ["did:web:a.example"] },
});
const [one, two, last] = three as [LogEntry, LogEntry, LogEntry];
const linesOf = (log: unknown[]) => `${log.map((entry) => JSON.stringify(entry)).join("\n")}\n`;

function resolve(
  log: LogEntry[] | string,
  {
    id = typeof log === "string" ? did : log[0]?.state.id,
    witnesses,
  }: { id?: string; witnesses?: unknown } = {},
) {
  const files = {
    "https://a.example/.well-known/did.jsonl": typeof log === "string" ? log : linesOf(log),
    "https://a.example/.well-known/did-witness.json": witnesses,
  };
  return resolveDid(id ?? did, hosting(files));
}

describe("a did:webvh log", () => {
  it("gives its last document, as served", async () => {
    const resolved = await resolve(linesOf(three).replaceAll("\n", "\r\n"));
    expect(resolved).toMatchObject({
      ok: true,
      origin: "https://a.example",
      updateKeys: [owner.publicKeyMultibase],
    });
    expect(accepted(resolved).document).toEqual(last.state);
  });

  it("verifies what didwebvh-ts writes: creation, a pre-rotated update and deactivation", async () => {
    // Under NODE_ENV=test the library writes each log into the working directory.
    vi.stubEnv("NODE_ENV", "production");
    const { createDID, updateDID, deactivateDID, deriveNextKeyHash, prepareDataForSigning } = await import(
      "didwebvh-ts"
    );
    vi.unstubAllEnvs();
    const by = (signer: Signer) => ({
      verifier: { verify: async () => true },
      updateKeys: [signer.publicKeyMultibase],
      signer: {
        getVerificationMethodId: () => signer.kid,
        sign: async ({ document, proof }: Parameters<import("didwebvh-ts").Signer["sign"]>[0]) => ({
          proofValue: toMultibase(signer.sign(await prepareDataForSigning(document, proof))),
        }),
      },
    });
    const verificationMethods = [
      { type: "Multikey", publicKeyMultibase: owner.publicKeyMultibase, purpose: "assertionMethod" as const },
    ];
    const nextKeyHashes = [await deriveNextKeyHash(next.publicKeyMultibase)];
    const created = await createDID({
      ...by(owner),
      domain: "a.example",
      created: "2026-01-01T00:00:00Z",
      verificationMethods,
      nextKeyHashes,
    });
    const updated = await updateDID({
      ...by(next),
      log: created.log,
      updated: "2026-01-02T00:00:00Z",
      nextKeyHashes: [],
      alsoKnownAs: ["did:example:1"],
    });
    const ended = await deactivateDID({ ...by(next), log: updated.log });
    const read = (log: unknown[]) =>
      resolveDid(created.did, {
        ...hosting({ "https://a.example/.well-known/did.jsonl": linesOf(log) }),
        now: () => new Date(),
      });
    expect(await read(updated.log)).toMatchObject({
      document: { alsoKnownAs: ["did:example:1"] },
      keys: [{ relationships: ["assertionMethod"] }],
    });
    expect(await read(ended.log)).toMatchObject({
      status: "INVALID",
      detail: expect.stringContaining("deactivated"),
    });
  });

  const committed = startLog(owner, { nextKeyHashes: [multihash(next.publicKeyMultibase)] });
  const keysOf = (signer: Signer): JsonObject => ({
    parameters: { updateKeys: [signer.publicKeyMultibase] },
  });
  const moved = (log: LogEntry[]): JsonObject => ({
    state: { id: log[0]?.state.id.replace("a.example", "b.example") ?? "" },
  });
  const portable = startLog(owner, { portable: true });
  const renumbered = { ...one, versionId: `1-${multihash("other")}` };

  it.each<[string, LogEntry[]]>([
    ["SCID is not the hash", [{ ...one, state: { ...one.state, service: [] } }]],
    ["SCID is not the hash", [{ ...one, unsigned: true }]],
    ["hash does not match", [{ ...renumbered, proof: [proofBy(owner, renumbered)] }]],
    ["hash does not match", [one, two, { ...last, state: { id: did } }]],
    ["hash does not match", [one, { ...two, state: JSON.parse(`{"id":"${did}","__proto__":{"a":1}}`) }]],
    ["version number", [one, last]],
    ["no version of the method", [two, last]],
    ["proof is wrong", [one, { ...two, proof: [] }]],
    ["proof does not verify", [one, { ...two, proof: one.proof ?? null }]],
    ["may not update", extendLog(first, thief)],
    ["may not update", extendLog(first, thief, keysOf(thief))],
    ["may not update", extendLog(extendLog(first, owner, keysOf(next)), owner)],
    ["may not update", extendLog(committed, owner)],
    ["may not update", extendLog(committed, owner, keysOf(next))],
    ["did not commit", extendLog(committed, thief, keysOf(thief))],
    ["not after", extendLog(first, owner, { versionTime: "2026-01-01T00:00:00Z" })],
    ["in the future", extendLog(first, owner, { versionTime: "2027-01-01T00:00:00Z" })],
    ["UTC", extendLog(first, owner, { versionTime: "2026-02-01T00:00:00+02:00" })],
    ["another SCID", extendLog(first, owner, { state: { id: `did:webvh:${multihash("other")}:a.example` } })],
    ["set the SCID", extendLog(first, owner, { parameters: { scid: "again" } })],
    ["method is wrong", extendLog(first, owner, { parameters: { method: "did:webvh:0.5" } })],
    ["not portable", extendLog(first, owner, moved(first))],
    ["make the DID portable", extendLog(first, owner, { parameters: { portable: true } })],
    ["has moved to", extendLog(portable, owner, moved(portable))],
    ["deactivated", startLog(owner, { deactivated: true })],
    [
      "deactivated",
      extendLog(extendLog(first, owner, { parameters: { deactivated: true } }), owner, {
        parameters: { deactivated: false },
      }),
    ],
  ])("is refused: %s (%#)", async (cause, log) => {
    expect(await resolve(log)).toMatchObject({ status: "INVALID", detail: expect.stringContaining(cause) });
  });

  it("is refused for a DID with another SCID", async () => {
    expect(await resolve(startLog(thief), { id: did })).toMatchObject({
      status: "INVALID",
      detail: expect.stringContaining("SCID"),
    });
  });

  it.each([
    ["cut within a line", linesOf(three).slice(0, -40), "INDETERMINATE"],
    ["empty", "\n", "INDETERMINATE"],
    ["too long", "{}\n".repeat(1001), "INDETERMINATE"],
    ["of an earlier version", linesOf(startLog(owner, { method: "did:webvh:0.5" })), "UNSUPPORTED"],
  ])("gives no document when it is %s", async (_name, text, status) => {
    expect(await resolve(text)).toMatchObject({ ok: false, status });
  });

  it("refuses an entry of very many values before it hashes them", async () => {
    const log = [one, { ...two, padding: Array(20_000).fill(0) }];
    expect(JSON.stringify(await resolve(log))).toContain("more than 20,000 JSON values");
  });

  it("gives no altered document, whichever character is changed", async () => {
    const text = linesOf(three);
    const property = fc.asyncProperty(
      fc.nat(text.length - 1),
      fc.constantFrom(...'0aZ"{}[],:-\n'),
      async (at, character) => {
        const altered = text.slice(0, at) + character + text.slice(at + 1);
        return (await resolve(altered)).ok === (altered === text);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe("witnesses", () => {
  const [a, b] = [createSigner(), createSigner()];
  const log = extendLog(
    startLog(owner, { witness: { threshold: 2, witnesses: [{ id: a.did }, { id: b.did }] } }),
    owner,
    { parameters: { witness: {} } },
  );
  const approval = (index: number, ...signers: Signer[]) => {
    const versionId = log[index]?.versionId ?? "";
    return { versionId, proof: signers.map((signer) => proofBy(signer, { versionId })) };
  };

  it("approve every earlier version with a later one", async () => {
    expect(await resolve(log, { witnesses: [approval(1, a, b)] })).toMatchObject({ ok: true });
  });

  it.each([
    ["too few", [approval(1, a)]],
    ["one twice", [approval(1, a, a), approval(1, a)]],
    ["a stranger", [approval(1, a, thief)]],
    ["not the entry that dismisses them", [approval(0, a, b)]],
    ["a proof of another version", [{ ...approval(0, a, b), versionId: log[1]?.versionId }]],
  ])("are not enough with %s", async (_name, witnesses) => {
    expect(await resolve(log, { witnesses })).toMatchObject({
      status: "INVALID",
      detail: expect.stringContaining("witnesses"),
    });
  });

  it("leave the DID unresolved when their file cannot be fetched", async () => {
    expect(await resolve(log)).toMatchObject({ status: "INDETERMINATE", code: "INVALID_DOCUMENT" });
  });
});
