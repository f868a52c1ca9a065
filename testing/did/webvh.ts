import { proofInput } from "@/lib/did/data-integrity";
import { toMultibase } from "@/lib/did/encoding";
import { multihash } from "@/lib/did/methods/webvh/entry";
import type { Signer } from "@/lib/did/signer";
import { canonicalJson } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";

export type LogEntry = JsonObject & { versionId: string; state: JsonObject & { id: string } };

export function proofBy(signer: Signer, content: JsonObject) {
  const options = {
    type: "DataIntegrityProof",
    cryptosuite: "eddsa-jcs-2022",
    proofPurpose: "assertionMethod",
    verificationMethod: signer.kid,
  };
  return {
    ...options,
    proofValue: toMultibase(signer.sign(proofInput(content, options) ?? new Uint8Array())),
  };
}

/** Hashes and signs whatever it is given, so that a test can break one rule and keep the rest. */
function sealed(content: LogEntry, number: number, signer: Signer): LogEntry {
  const entry = { ...content, versionId: `${number}-${multihash(canonicalJson(content) ?? "")}` };
  return { ...entry, proof: [proofBy(signer, entry)] };
}

export function startLog(signer: Signer, parameters: JsonObject = {}, host = "a.example") {
  const template = {
    versionId: "{SCID}",
    versionTime: "2026-01-01T00:00:00Z",
    parameters: {
      method: "did:webvh:1.0",
      scid: "{SCID}",
      updateKeys: [signer.publicKeyMultibase],
      ...parameters,
    },
    state: { id: `did:webvh:{SCID}:${host}` },
  };
  const text = canonicalJson(template) ?? "";
  return [sealed(JSON.parse(text.replaceAll("{SCID}", multihash(text))), 1, signer)];
}

export function extendLog(log: LogEntry[], signer: Signer, changes: JsonObject = {}) {
  const { versionId, state } = log.at(-1) as LogEntry;
  const versionTime = `2026-01-0${log.length + 1}T00:00:00Z`;
  return [
    ...log,
    sealed({ versionId, versionTime, parameters: {}, state, ...changes }, log.length + 1, signer),
  ];
}
