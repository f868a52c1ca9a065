import type { Change } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";
import { absoluteId } from "@/lib/did/syntax";
import { type Judgement, rankChanges, toChange } from "@/lib/drift/changes";
import { type Difference, differences } from "@/lib/drift/differences";
import { sameJson } from "@/lib/drift/equality";
import { newRisks, riskChange } from "@/lib/drift/risks";
import type { Comparison } from "@/lib/drift/status";
import { exactChanges } from "@/lib/drift/unrounded";
import { asObject, asString, itemsOf, type Json, type JsonObject } from "@/lib/json/value";
import { DOCUMENT, riskFindings } from "./risk";
import { type IdentitySnapshot, KEY_LISTS } from "./snapshot";

/** Members of the document that say who may act for the DID, or what it is. */
const AUTHORITY = ["id", "controller", "alsoKnownAs", "successorDid", "deviceManifest"];
/** Members of a service that say where a request goes and how it is protected. */
const ROUTING = ["type", "serviceEndpoint", "serviceDid", "securityProfiles", "authSchemes", "priority"];
/** What a document writes anew each time that it is saved or signed. */
const BOOKKEEPING = ["/updated", "/version", "/proof/created", "/proof/proofValue"];
/** What decides who can change the document, and stands outside it. */
const CONTROL = [
  { member: "servedBy", summary: "Another origin now serves the document." },
  { member: "updateKeys", summary: "The keys that may update the DID changed." },
] as const;

export function compareIdentities(before: IdentitySnapshot, after: IdentitySnapshot): Comparison {
  const did = asString(after.document.id) ?? "";
  const idOf = (item: Json): string | undefined => {
    const id = asString(asObject(item)?.id ?? item);
    return id && absoluteId(id, did);
  };
  const isList = (name: unknown): boolean => name === "service" || KEY_LISTS.includes(String(name));
  const fieldChanges = (earlier: JsonObject, later: JsonObject): Change[] =>
    differences(earlier, later, (path) => (path.length === 1 && isList(path[0]) ? idOf : undefined)).map(
      (difference) => toChange(difference.key || DOCUMENT, difference, judge(difference, did)),
    );
  const changes = [
    ...exactChanges(
      { parsed: before.document, unrounded: before.unrounded },
      { parsed: after.document, unrounded: after.unrounded },
      fieldChanges,
    ),
    ...controlChanges(before, after),
    ...newRisks(riskFindings(before.document), riskFindings(after.document)).map(riskChange),
  ];
  const idsIn = (document: JsonObject): Set<string> =>
    new Set(
      [...KEY_LISTS, "service"].flatMap((name) =>
        itemsOf(document[name]).flatMap((item) => idOf(item) || []),
      ),
    );
  const [earlier, later] = [idsIn(before.document), idsIn(after.document)];
  const subjects = [...new Set(changes.map(({ subject }) => subject))];
  return {
    added: [...later].filter((id) => !earlier.has(id)),
    removed: [...earlier].filter((id) => !later.has(id)),
    changed: subjects.filter((subject) => earlier.has(subject) === later.has(subject)),
    changes: rankChanges(changes),
  };
}

function judge(difference: Difference, did: string): Judgement {
  const { path, kind, pointer, before, after } = difference;
  const top = String(path[0]);
  const isRespelled =
    typeof before === "string" &&
    typeof after === "string" &&
    absoluteId(before, did) === absoluteId(after, did);
  if (isRespelled && (path.at(-1) === "id" || (KEY_LISTS.includes(top) && path.length === 2))) {
    return { severity: "cosmetic", summary: "The same id is spelled another way." };
  }
  if (KEY_LISTS.includes(top)) return judgeKey(difference);
  if (top === "service") return judgeService(difference);
  if (kind === "changed" && BOOKKEEPING.includes(pointer) && isStamp(before) && isStamp(after)) {
    return { severity: "cosmetic", summary: "The document was saved or signed anew." };
  }
  return {
    severity: AUTHORITY.includes(top) ? "security" : "review",
    summary: `The document's ${clip(top, 60)} was ${path.length > 1 ? "changed" : kind}.`,
  };
}

/** A time, a number or a signature: nothing that could be read as prose. */
function isStamp(value: Json | undefined): boolean {
  return (
    typeof value === "number" || (typeof value === "string" && /^(\d[\d:.TZ+-]*|[\w-]{80,})$/.test(value))
  );
}

function judgeKey({ path, kind }: Difference): Judgement {
  const [list] = path;
  if (kind === "reordered" && path.length === 1)
    return { severity: "cosmetic", summary: `The same keys stand in another order in ${list}.` };
  if (path.length > 2)
    return { severity: "security", summary: `A key's ${clip(String(path[2]), 60)} changed.` };
  const summaries = { added: `A key was added to ${list}.`, removed: `A key was removed from ${list}.` };
  return {
    severity: "security",
    summary: kind === "added" || kind === "removed" ? summaries[kind] : `The keys in ${list} changed.`,
  };
}

function judgeService({ path, kind, before, after }: Difference): Judgement {
  if (path.length === 1 && kind === "reordered")
    return { severity: "cosmetic", summary: "The same services stand in another order." };
  if (path.length <= 2) {
    if (kind === "removed") return { severity: "breaking", summary: "A service was removed." };
    return {
      severity: "security",
      summary: kind === "added" ? "A service was added." : "The services changed.",
    };
  }
  const member = String(path[2]);
  const summary = `A service's ${clip(path.slice(2).join("."), 60)} was ${kind}.`;
  if (kind === "reordered" && ["profiles", "securityProfiles", "type"].includes(member))
    return { severity: "cosmetic", summary };
  // Within an object, serviceEndpoint may hold a description as well as addresses.
  const isWording = path.length > 3 && ["name", "description"].includes(String(path[3]));
  if (ROUTING.includes(member) && !isWording) return { severity: "security", summary };
  const kept = new Set(itemsOf(after));
  const isNarrowed = member === "profiles" && itemsOf(before).some((profile) => !kept.has(profile));
  return { severity: isNarrowed ? "breaking" : "review", summary };
}

function controlChanges(before: IdentitySnapshot, after: IdentitySnapshot): Change[] {
  return CONTROL.filter(({ member }) => !sameJson(before[member], after[member])).map(({ member, summary }) =>
    toChange(
      DOCUMENT,
      { pointer: "", before: before[member], after: after[member] },
      { severity: "security", summary },
    ),
  );
}
