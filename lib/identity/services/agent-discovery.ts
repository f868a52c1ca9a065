import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { isDid } from "@/lib/did/syntax";
import { asObject, isObject, type Json } from "@/lib/json/value";
import { type Answer, ask, needsLogin, type Reply, unanswered } from "../ask";
import { rule } from "../rule";
import { idprovaType } from "./idprova";
import type { ServiceType } from "./type";

const answers = rule("discovery", "Returns JSON");
const open = rule("no-login", "Needs no login");
const holdsDid = rule("discovery-did", "Holds this DID");
const versions = rule("protocol-versions", "Protocol versions");
const trust = rule("trust-level", "Trust level");
const delegation = rule("delegation-status", "Delegation status");

/** The type names no members, so they are recognised by the words in their names. */
const PROTOCOL = /protocol|versions|mcp|a2a|(^|[^a-z])anp|idprova/i;
const ANY_NAME = /./;
const VERSION = /^v?\d|[\s/@:._-]v?\d/i;

export const agentDiscovery: ServiceType<Reply> = {
  ...idprovaType("AgentDiscovery"),
  untested:
    "AgentDiscovery defines no member names, so they are recognised by wording, and what they say is not verified.",
  contact: {
    probe: (endpoint, _setting, visit) => ask(endpoint, visit),
    judge(reply, { identity }) {
      if ("problem" in reply) return { checks: [unanswered(answers, reply)] };
      return { checks: checksOf(reply, identity.did), answeredAt: reply.url };
    },
  },
};

function checksOf(reply: Answer, did: string): Check[] {
  const { json, status } = reply;
  if (needsLogin(reply)) {
    return [
      open.warn(`It should need no login, but answered ${status}.`),
      answers.skip("Nothing behind the login was seen."),
    ];
  }
  if (!reply.ok) return [answers.fail(`It answered with HTTP status ${status}.`)];
  if (json === undefined) return [answers.fail("Its answer is not JSON, or has duplicate members.")];
  return [
    answers.pass("It returns JSON."),
    open.pass("It answered without a login."),
    didCheck(json, did),
    versionsCheck(json),
    someMember(json, /trust/i, isScalar)
      ? trust.pass("It claims a trust level.")
      : trust.warn("It should give a trust level."),
    // An empty list of delegations is a status too.
    someMember(json, /delegat/i, (value) => value !== null)
      ? delegation.pass("It gives a delegation status.")
      : delegation.warn("It should give a delegation status."),
  ];
}

function didCheck(json: Json, did: string): Check {
  const declared = asObject(json)?.did;
  if (isDid(declared) && declared !== did)
    return holdsDid.fail(`It describes another DID: ${clip(declared)}.`);
  const holds = someMember(json, ANY_NAME, (value) => value === did);
  return holds
    ? holdsDid.pass("It names this DID.")
    : holdsDid.fail("It must hold the agent's DID, and does not.");
}

function versionsCheck(json: Json): Check {
  const isVersion = (value: Json): boolean =>
    typeof value === "number" ||
    (typeof value === "string" && VERSION.test(value) && !/^did:|:\/\//.test(value));
  if (someMember(json, PROTOCOL, isVersion)) return versions.pass("It gives protocol versions.");
  return someMember(json, /version|protocol/i, isScalar)
    ? versions.warn("It names a version or a protocol, but not which version of which protocol it speaks.")
    : versions.fail("It must give the protocol versions that the agent supports, and gives none.");
}

function isScalar(value: Json): boolean {
  return typeof value !== "object" && value !== "";
}

/** Whether a value that passes `test` stands at any depth under a member whose name matches `named`. */
function someMember(value: Json, named: RegExp, test: (value: Json) => boolean, within = false): boolean {
  if (within && test(value)) return true;
  if (Array.isArray(value)) return value.some((item) => someMember(item, named, test, within));
  return (
    isObject(value) &&
    Object.entries(value).some(([name, member]) =>
      someMember(member, named, test, within || named.test(name)),
    )
  );
}
