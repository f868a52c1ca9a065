import type { Check } from "@/lib/core/shapes";
import { controllersOf, findKey, type KeyedDocument } from "@/lib/did/document";
import type { Relationship } from "@/lib/did/relationships";
import { absoluteId } from "@/lib/did/syntax";
import { sameItems } from "@/lib/drift/equality";
import { asObject, asString, itemsOf, type JsonObject, stringsOf } from "@/lib/json/value";
import { checkFromFaults, faultsOf, listed, rule } from "../../rule";
import type { ServiceContext } from "../type";

const agent = rule("agent-keys", "Agent's keys");
const group = rule("group", "Group document");
const manifest = rule("device-manifest", "Device manifest");

const DEVICE_MEMBERS = ["device_id", "signing_key_id", "e2ee_key_id", "profiles"];
const LIVE_STATE = /^((group_?)?members?|membership|participants|roster)(_?(list|count|dids))?$/i;

/** What ANP asks of the document that holds a message service: an agent's, or a group's. */
export function holderChecks({ entry, identity }: ServiceContext): Check[] {
  const profiles = stringsOf(entry.raw.profiles);
  if (isGroup(identity, profiles)) return [groupCheck(identity, profiles)];
  const encrypts = [...profiles, ...stringsOf(entry.raw.securityProfiles)].some((name) =>
    name.includes("e2ee"),
  );
  const should = faultsOf(
    !hasKey(identity, "authentication") && "It has no authentication key, so it cannot send requests.",
    encrypts &&
      !hasKey(identity, "keyAgreement") &&
      "It offers end-to-end encryption, but has no keyAgreement key.",
  );
  const needsManifest = profiles.some((name) => /^anp\.\w+\.e2ee\.v2$/.test(name));
  return [
    checkFromFaults(agent, { should }, "It has the keys that its profiles call for."),
    ...(needsManifest || identity.document.deviceManifest ? [manifestCheck(identity)] : []),
  ];
}

/** ANP has no marker. A group says so in its DID, or offers group messaging and shows other signs. */
function isGroup(identity: KeyedDocument, profiles: string[]): boolean {
  const { did, document } = identity;
  const authenticates = hasKey(identity, "authentication");
  if (authenticates && document.deviceManifest) return false;
  if (
    did
      .split(":")
      .slice(3)
      .some((segment) => /^groups?($|[-_])/.test(segment))
  )
    return true;
  if (!profiles.some((name) => name.startsWith("anp.group."))) return false;
  const signs = [
    controllersOf(document).some((controller) => controller !== did),
    !authenticates,
    !profiles.some((name) => name.startsWith("anp.direct.")),
  ];
  return signs.filter(Boolean).length >= 2 || Object.keys(document).some((name) => LIVE_STATE.test(name));
}

function hasKey({ keys }: KeyedDocument, relationship: Relationship): boolean {
  return keys.some(({ relationships, material }) => material.ok && relationships.includes(relationship));
}

function groupCheck(identity: KeyedDocument, profiles: string[]): Check {
  const state = Object.keys(identity.document).filter((name) => LIVE_STATE.test(name));
  const must = faultsOf(
    controllersOf(identity.document).length === 0 && "A group's document needs a controller.",
    profiles.includes("anp.group.base.v2") &&
      !hasKey(identity, "assertionMethod") &&
      "A group needs an assertionMethod key.",
    identity.document.deviceManifest !== undefined && "A group has no deviceManifest.",
    state.length > 0 && `A group's document must not hold live state, but has ${listed(state)}.`,
  );
  return checkFromFaults(
    group,
    { must },
    "Taken to be a group. It has a controller and holds no member list.",
  );
}

function manifestCheck(identity: KeyedDocument): Check {
  const { type, devices: items } = asObject(identity.document.deviceManifest) ?? {};
  const devices = itemsOf(items).map((device) => asObject(device) ?? {});
  if (type !== "ANPDeviceManifest" || devices.length === 0) {
    return manifest.fail(
      "Version 2 encryption needs a deviceManifest of type ANPDeviceManifest that lists devices.",
    );
  }
  const isRepeated = new Set(devices.map((device) => device.device_id)).size < devices.length;
  const faults = new Set(devices.flatMap((device) => deviceFaults(device, identity)));
  const must = faultsOf(isRepeated && "Two devices have the same device_id.", ...faults);
  return checkFromFaults(manifest, { must }, "Each device has its own id, and keys from this document.");
}

function deviceFaults(device: JsonObject, identity: KeyedDocument): string[] {
  const signingKey = absoluteId(asString(device.signing_key_id) ?? "", identity.did);
  return faultsOf(
    !(sameItems(Object.keys(device), DEVICE_MEMBERS) && asString(device.device_id)) &&
      `A device must have exactly ${listed(DEVICE_MEMBERS)}.`,
    stringsOf(device.profiles).length === 0 && "A device lists no profiles.",
    !identity.keys.some(({ id, material }) => id === signingKey && material.ok) &&
      "A device's signing key is no usable key of this document.",
    !findKey(identity, asString(device.e2ee_key_id) ?? "", "keyAgreement").ok &&
      "A device's encryption key is not under keyAgreement.",
  );
}
