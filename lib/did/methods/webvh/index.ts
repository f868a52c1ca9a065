import { LIMITS } from "@/lib/core/limits";
import { isProblem, Problem } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { rawAt } from "@/lib/json/parse";
import { fetchDidFile } from "../../fetch";
import type { DidMethod, ResolveOptions } from "../../method";
import { deactivated, InvalidDocument } from "../../problem";
import { type Did, invalidDid } from "../../syntax";
import { webLocation } from "../web";
import { parseLog } from "./entry";
import { verifyLog } from "./log";
import { verifyWitnesses } from "./witness";

/** A SHA-256 multihash in base58btc, then the location. */
const IDENTIFIER = /^(Qm[1-9A-HJ-NP-Za-km-z]{44}):(.+)$/;

export const webvh: DidMethod = {
  names: ["webvh"],
  locate: (did) => split(did).location,
  async retrieve(did, options) {
    const { scid, location } = split(did);
    const { text, url, servedBy, warnings } = await fetchDidFile(
      did.did,
      location,
      options,
      LIMITS.webvhLogBytes,
    );
    const log = await verifyLog(parseLog(text), scid, options.now());
    if (log.deactivated) throw deactivated(did.did);
    if (log.versions.some(({ witness }) => witness !== null)) {
      verifyWitnesses(log.versions, await fetchWitnessFile(did, url, options));
    }
    const { document, updateKeys } = log;
    if (document.id !== did.did && log.versions.some((version) => version.did === did.did)) {
      throw new InvalidDocument(`This DID has moved to ${clip(String(document.id))}. Use that one.`);
    }
    const state = rawAt(text.trim().split("\n").at(-1) ?? "", ["state"]);
    return {
      document,
      text: state,
      source: "web",
      url: url.href,
      origin: url.origin,
      servedBy,
      warnings,
      updateKeys,
    };
  },
};

async function fetchWitnessFile({ did }: Did, logUrl: URL, options: ResolveOptions): Promise<string> {
  try {
    return (await fetchDidFile(did, new URL("did-witness.json", logUrl), options)).text;
  } catch (error) {
    if (!isProblem(error) || error.code !== "NOT_FOUND") throw error;
    throw new Problem(
      "INVALID_DOCUMENT",
      "The did:webvh log names witnesses, but has no did-witness.json beside it.",
    );
  }
}

function split(did: Did): { scid: string; location: URL } {
  const [, scid, id] = IDENTIFIER.exec(did.id) ?? [];
  if (!scid || !id) throw invalidDid(did.did, "it should be did:webvh:<46-character SCID>:<domain>.");
  return { scid, location: webLocation({ ...did, id }, "did.jsonl") };
}
