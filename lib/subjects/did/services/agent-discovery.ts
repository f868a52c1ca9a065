import type { Check } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { isDid } from "@/lib/did/syntax";
import { asString, type Json } from "@/lib/json/value";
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

/** A value that holds no other, and the member names that lead to it: `protocols.0.version`. */
interface Leaf {
  path: string;
  value: Json;
}

/** The type names no members, so they are recognised by the words in their names. */
const OWN_DID = /^(agent\.)?(did|id|agent_?(did|id))$/i;
const PROTOCOL = /protocol|versions|mcp|a2a|(^|[^a-z])anp|idprova/i;
const HOLDS_VERSION = /(version[^.]*|protocols?|mcp|a2a|anp|idprova|(protocols|versions)\.[^.]+)(\.\d+)?$/i;
const VERSION = /^v?\d|[\s/@:._-]v?\d/i;
/** Only the end of a path is kept, so that long names cannot make the work grow faster than the reply. */
const MAX_PATH_LENGTH = 120;

export const agentDiscovery: ServiceType<Reply> = {
  ...idprovaType("AgentDiscovery"),
  untested:
    "AgentDiscovery defines no member names, so they are recognised by wording, and what they say is not verified.",
  contact: {
    probe: (endpoint, _serviceContext, visit) => ask(endpoint, visit),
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
  const leaves = leavesOf(json, "");
  const statements = leaves.filter(
    ({ value }) => value !== null && value !== "" && !asString(value)?.includes("://"),
  );
  const scalars = statements.filter(({ value }) => typeof value !== "object");
  return [
    answers.pass("It returns JSON."),
    open.pass("It answered without a login."),
    didCheck(leaves, did),
    versionsCheck(scalars.filter(({ value }) => !isDid(value))),
    scalars.some(({ path }) => /trust(?!ed)/i.test(path))
      ? trust.pass("It claims a trust level.")
      : trust.warn("It should give a trust level."),
    // An empty list of delegations is a status too.
    statements.some(({ path }) => /delegat/i.test(path))
      ? delegation.pass("It gives a delegation status.")
      : delegation.warn("It should give a delegation status."),
  ];
}

function didCheck(leaves: Leaf[], did: string): Check {
  const declared = leaves.flatMap(({ path, value }) => (OWN_DID.test(path) && isDid(value) ? [value] : []));
  if (declared[0] && !declared.includes(did))
    return holdsDid.fail(`It describes another DID: ${clip(declared[0])}.`);
  return leaves.some(({ value }) => value === did)
    ? holdsDid.pass("It names this DID.")
    : holdsDid.fail("It must hold the agent's DID, and does not.");
}

function versionsCheck(scalars: Leaf[]): Check {
  const isVersion = ({ path, value }: Leaf): boolean =>
    VERSION.test(String(value)) && PROTOCOL.test(path) && HOLDS_VERSION.test(path);
  if (scalars.some(isVersion)) return versions.pass("It gives protocol versions.");
  return scalars.some(({ path }) => /version|protocol/i.test(path))
    ? versions.warn("It names a version or a protocol, but not which version of which protocol it speaks.")
    : versions.fail("It must give the protocol versions that the agent supports, and gives none.");
}

function leavesOf(value: Json, path: string, leaves: Leaf[] = []): Leaf[] {
  const members = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (members.length === 0) leaves.push({ path, value });
  for (const [name, member] of members)
    leavesOf(member, (path ? `${path}.${name}` : name).slice(-MAX_PATH_LENGTH), leaves);
  return leaves;
}
