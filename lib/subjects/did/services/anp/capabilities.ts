import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { isDid } from "@/lib/did/syntax";
import { asObject, asString, isObject, type Json, type JsonObject, stringsOf } from "@/lib/json/value";
import { type Answer, needsLogin, type Reply, unanswered } from "../../ask";
import { checkFromFaults, faultsOf, listed, rule } from "../../rule";
import { isStringList } from "./profiles";

/** It changes nothing, and may be made anonymously. */
export const CAPABILITIES_CALL = {
  jsonrpc: "2.0",
  id: "agentprint-capabilities",
  method: "anp.get_capabilities",
  params: { meta: { profile: "anp.core.binding.v1", security_profile: "transport-protected" }, body: {} },
};

const UNAUTHORIZED = 1005;

const capabilities = rule("capabilities", "Capabilities");

export function capabilitiesCheck(reply: Reply | null, entry: JsonObject): Check {
  if (reply === null) return capabilities.skip("anp.get_capabilities is not called over a WebSocket.");
  if ("problem" in reply) return unanswered(capabilities, reply);
  const { result } = asObject(reply.json) ?? {};
  if (!reply.ok || !isObject(result)) return withoutResult(reply);

  const {
    service_did: live,
    supported_profiles: profiles,
    supported_security_profiles: security,
    limits,
  } = result;
  const declared = entry.serviceDid;
  const must = faultsOf(
    !isDid(live) && "Its answer has no DID in service_did.",
    isDid(live) &&
      typeof declared === "string" &&
      live !== declared &&
      `It calls itself ${clip(live)}, but the document calls it ${clip(declared)}.`,
    !isStringList(profiles) && "Its answer has no supported_profiles.",
    !isStringList(security) && "Its answer has no supported_security_profiles.",
  );
  const unmet = [...lacking(entry.profiles, profiles), ...lacking(entry.securityProfiles, security)];
  const should = faultsOf(
    unmet.length > 0 && `The document lists what the service does not support: ${listed(unmet)}.`,
    !(isObject(limits) && Object.values(limits).every((limit) => /^\d+$/.test(asString(limit) ?? ""))) &&
      "Its answer does not give limits as decimal strings.",
  );
  return checkFromFaults(
    capabilities,
    { must, should },
    "Its answer to anp.get_capabilities agrees with the document.",
  );
}

function lacking(declared: Json | undefined, supported: Json | undefined): string[] {
  const names = new Set(stringsOf(supported));
  return isStringList(supported) ? stringsOf(declared).filter((name) => !names.has(name)) : [];
}

function withoutResult(reply: Answer): Check {
  const error = asObject(asObject(reply.json)?.error);
  if (needsLogin(reply) || error?.code === UNAUTHORIZED) {
    return capabilities.warn(
      "It asks for a login, so its capabilities could not be compared with the document.",
    );
  }
  const said = error
    ? `the error ${JSON.stringify(clip(asString(error.message) ?? "", 80))}`
    : `HTTP status ${reply.status} and no JSON-RPC result`;
  return capabilities.fail(`It must offer anp.get_capabilities, but answered with ${said}.`);
}
