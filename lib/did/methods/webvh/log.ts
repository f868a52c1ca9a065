import { setImmediate } from "node:timers/promises";
import { Problem } from "@/lib/core/problem";
import { canonicalJson } from "@/lib/json/digest";
import type { JsonObject } from "@/lib/json/value";
import { brokenAt, claimedKey, type Entry, multihash, proofHolds } from "./entry";

interface WitnessRule {
  threshold: number;
  /** Multikeys. */
  keys: string[];
}

export interface Version {
  versionId: string;
  did: string;
  /** Who must approve this version. */
  witness: WitnessRule | null;
}

/** The parameters in force after an entry. */
interface InForce {
  updateKeys: string[];
  nextKeyHashes: string[];
  portable: boolean;
  witness: WitnessRule | null;
}

interface Step {
  entry: Entry;
  index: number;
  scid: string;
  now: Date;
  /** Absent for the first entry. */
  previous?: Entry & InForce;
}

const CLOCK_SKEW_MS = 5 * 60_000;

/** Each gives the reason why an entry fails, or null. */
const RULES: ((step: Step) => string | null)[] = [
  scidFault,
  chainFault,
  timeFault,
  locationFault,
  authorityFault,
];

/** Verifies every entry, from the SCID on. Witness proofs are in another file, and are verified separately. */
export async function verifyLog(
  entries: Iterable<Entry>,
  scid: string,
  now: Date,
): Promise<{ document: JsonObject; updateKeys: string[]; versions: Version[]; deactivated: boolean }> {
  const versions: Version[] = [];
  let previous: Step["previous"];
  let deactivated = false;
  for (const entry of entries) {
    // A long log takes seconds, during which a server has other requests to answer.
    await setImmediate();
    const index = versions.length;
    const step = { entry, index, scid, now, previous };
    for (const rule of RULES) {
      const fault = rule(step);
      if (fault) throw brokenAt(index, fault);
    }
    const inForce = inForceAfter(step);
    // A new list takes over once its entry is published, unless there was none before it.
    versions.push({
      versionId: entry.versionId,
      did: entry.state.id,
      witness: previous?.witness ?? inForce.witness,
    });
    previous = { ...entry, ...inForce };
    deactivated ||= entry.parameters.deactivated === true;
  }
  if (!previous) throw new Problem("INVALID_DOCUMENT", "The did:webvh log is empty.");
  return {
    document: previous.raw.state as JsonObject,
    updateKeys: previous.updateKeys,
    versions,
    deactivated,
  };
}

function inForceAfter({ entry: { parameters }, index, previous }: Step): InForce {
  const listOf = (name: "updateKeys" | "nextKeyHashes"): string[] =>
    (parameters[name] === undefined ? previous?.[name] : parameters[name]) ?? [];
  return {
    updateKeys: listOf("updateKeys"),
    nextKeyHashes: listOf("nextKeyHashes"),
    portable: parameters.portable ?? previous?.portable ?? false,
    witness:
      parameters.witness === undefined ? (previous?.witness ?? null) : witnessRule(parameters.witness, index),
  };
}

function witnessRule(parameter: Entry["parameters"]["witness"], index: number): WitnessRule | null {
  const { threshold = 0, witnesses = [] } = parameter ?? {};
  if (threshold === 0 && witnesses.length === 0) return null;
  const keys = [...new Set(witnesses.flatMap(({ id }) => /^did:key:(\w+)$/.exec(id)?.[1] ?? []))];
  if (keys.length !== witnesses.length) throw brokenAt(index, "its witnesses are not distinct did:key DIDs.");
  if (threshold < 1 || threshold > keys.length) throw brokenAt(index, "its witness threshold cannot be met.");
  return { threshold, keys };
}

function hashable({ raw: { proof: _proof, ...content } }: Entry, versionId: string): string {
  return canonicalJson({ ...content, versionId }) ?? "";
}

function scidFault({ entry, scid, previous }: Step): string | null {
  if (!entry.state.id.startsWith(`did:webvh:${scid}:`))
    return "its document's id has another SCID than the DID.";
  if (previous) return entry.parameters.scid === undefined ? null : "only the first entry may set the SCID.";
  if (entry.parameters.method === undefined) return "it names no version of the method.";
  const derived = multihash(hashable(entry, scid).replaceAll(scid, "{SCID}"));
  return entry.parameters.scid === scid && derived === scid
    ? null
    : "the DID's SCID is not the hash of this entry.";
}

function chainFault({ entry, index, scid, previous }: Step): string | null {
  if (!entry.versionId.startsWith(`${index + 1}-`)) return `its version number is not ${index + 1}.`;
  const expected = `${index + 1}-${multihash(hashable(entry, previous?.versionId ?? scid))}`;
  return entry.versionId === expected ? null : "its hash does not match its content and the entry before it.";
}

function timeFault({ entry, now, previous }: Step): string | null {
  const time = Date.parse(entry.versionTime);
  if (time > now.getTime() + CLOCK_SKEW_MS) return "its time is in the future.";
  return previous && time <= Date.parse(previous.versionTime)
    ? "its time is not after the entry before it."
    : null;
}

function locationFault({ entry, previous }: Step): string | null {
  if (!previous || previous.portable) return null;
  if (entry.parameters.portable) return "only the first entry may make the DID portable.";
  return entry.state.id === previous.state.id ? null : "it moves a DID that is not portable.";
}

function authorityFault({ entry, previous }: Step): string | null {
  const own = entry.parameters.updateKeys ?? [];
  const committed = new Set(previous?.nextKeyHashes);
  if (committed.size > 0 && !own.every((key) => committed.has(multihash(key)))) {
    return "it has an update key that the entry before it did not commit to.";
  }
  // Under pre-rotation an entry is signed by the keys that it reveals.
  const authorised = !previous || committed.size > 0 ? own : previous.updateKeys;
  if (!entry.proof.every((proof) => authorised.includes(claimedKey(proof)))) {
    return "it is signed by a key that may not update the DID.";
  }
  return entry.proof.every((proof) => proofHolds(entry.raw, proof)) ? null : "its proof does not verify.";
}
