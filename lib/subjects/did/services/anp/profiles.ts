import type { Check } from "@/lib/core/shapes";
import { type Json, stringsOf } from "@/lib/json/value";
import { checkFromFaults, faultsOf, listed, rule } from "../../rule";

const profiles = rule("profiles", "Profiles");
const securityProfiles = rule("security-profiles", "Security profiles");

const FOUNDATION = ["anp.core.binding.v1", "anp.identity.discovery.v1"];

/** Each current profile, and those that it needs. */
const PROFILES = new Map<string, string[]>([
  ["anp.core.binding.v1", []],
  ["anp.identity.discovery.v1", []],
  ["anp.direct.base.v1", []],
  ["anp.group.base.v2", []],
  ["anp.direct.e2ee.v2", [...FOUNDATION, "anp.direct.base.v1"]],
  ["anp.group.e2ee.v2", [...FOUNDATION, "anp.group.base.v2"]],
  ["anp.attachment.v1", []],
  ["anp.federation.relay.v1", []],
]);
const SUPERSEDED = ["anp.group.base.v1", "anp.direct.e2ee.v1", "anp.group.e2ee.v1"];
const SECURITY_PROFILES = ["transport-protected", "direct-e2ee", "group-e2ee"];

export function isStringList(value: Json | undefined): value is string[] {
  return Array.isArray(value) && stringsOf(value).length === value.length;
}

export function profilesCheck(value: Json | undefined): Check {
  if (!isStringList(value) || value.length === 0)
    return profiles.warn("It should list its profiles, as strings.");
  const names = [...new Set(value)];
  // Names outside anp. are private, and allowed.
  const unknown = names.filter(
    (name) => name.startsWith("anp.") && !PROFILES.has(name) && !SUPERSEDED.includes(name),
  );
  const superseded = names.filter((name) => SUPERSEDED.includes(name));
  const missing = [...new Set(names.flatMap((name) => PROFILES.get(name) ?? []))].filter(
    (name) => !names.includes(name),
  );
  const should = faultsOf(
    unknown.length > 0 && `ANP defines no such profile: ${listed(unknown)}.`,
    unknown.some((name) => /\.v\d+\.\d/.test(name)) && "A profile's name carries its major version only.",
    superseded.length > 0 && `Superseded by version 2: ${listed(superseded)}.`,
    missing.length > 0 && `Its encryption profiles also need ${listed(missing)}.`,
  );
  return checkFromFaults(profiles, { should }, `It lists ${listed(names)}.`);
}

export function securityProfilesCheck(value: Json | undefined): Check {
  if (!isStringList(value) || value.length === 0)
    return securityProfiles.warn("It should list its securityProfiles, as strings.");
  const unknown = value.filter((name) => !SECURITY_PROFILES.includes(name));
  return unknown.length > 0
    ? securityProfiles.warn(`ANP defines only ${listed(SECURITY_PROFILES)}, not ${listed(unknown)}.`)
    : securityProfiles.pass(`It lists ${listed(value)}.`);
}
