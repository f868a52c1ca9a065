import { asObject, asString } from "@/lib/json/value";
import { checkFromFaults, faultsOf, rule } from "../rule";
import type { ServiceType } from "./type";

const metadata = rule("metadata", "Agent metadata");

/** IDProva's description of an agent. Its specification and its code spell the type differently. */
export const agentMetadata: ServiceType = {
  names: ["IDProvaAgentMetadata", "IdprovaAgentMetadata"],
  review({ entry }) {
    const { name, description, configAttestation } = asObject(entry.raw.serviceEndpoint) ?? {};
    const length = (value: unknown): number => [...(asString(value) ?? "").slice(0, 4096)].length;
    const isDigest = /^(blake3|sha256):[\da-f]{64}$/i.test(asString(configAttestation) ?? "");
    const must = faultsOf(
      length(name) === 0 && "Its serviceEndpoint must be an object with a name.",
      length(name) > 128 && "Its name is longer than 128 characters.",
      length(description) > 1024 && "Its description is longer than 1,024 characters.",
      Boolean(configAttestation) &&
        !isDigest &&
        "Its configAttestation is not blake3: or sha256: and 64 hex digits.",
    );
    return [checkFromFaults(metadata, { must }, "It is well formed. What it says is the agent's own claim.")];
  },
};
