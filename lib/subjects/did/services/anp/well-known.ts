import type { Check } from "@/lib/core/shapes";
import { memberNames, sameItems, sameJson } from "@/lib/drift/equality";
import { isObject, type JsonObject, ownMember } from "@/lib/json/value";
import type { Reply } from "../../ask";
import { listed, rule } from "../../rule";

/** AgentX's convention, not ANP's, so a host need not have it. */
export const WELL_KNOWN_PATH = "/.well-known/anp-message-service.json";

const wellKnown = rule("well-known", "Published entry");

export function wellKnownCheck(reply: Reply, entry: JsonObject): Check {
  if ("problem" in reply)
    return wellKnown.skip(`${WELL_KNOWN_PATH} could not be fetched. ${reply.problem.detail}`);
  const published = reply.json;
  if (!reply.ok || !isObject(published) || published.serviceEndpoint === undefined) {
    return wellKnown.skip(`Its host has no entry at ${WELL_KNOWN_PATH}, which is optional.`);
  }
  const differing = memberNames(entry, published).filter((name) => {
    const [ours, theirs] = [ownMember(entry, name), ownMember(published, name)];
    // Its id names the service and not the document's owner, and a document need not repeat AgentX's own block.
    if (name === "id" || (name === "x_agentx" && ours === undefined)) return false;
    return !sameJson(ours, theirs) && !sameItems(ours, theirs);
  });
  return differing.length > 0
    ? wellKnown.warn(`${WELL_KNOWN_PATH} differs from the document in ${listed(differing)}.`)
    : wellKnown.pass(`${WELL_KNOWN_PATH} agrees with the document.`);
}
