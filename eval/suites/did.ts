import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeClaims, decodeCompactJws } from "@/lib/did/jws";
import { methodOf, type Resolution, resolveDid } from "@/lib/did/resolve";
import { parseStrictJson } from "@/lib/json/parse";
import { asObject, type JsonObject, stringsOf } from "@/lib/json/value";
import { createMemoryNet } from "@/lib/net/memory";
import { judgeLinkage } from "@/lib/subjects/did/domain-linkage";
import { capturePasted } from "@/lib/subjects/did/pasted";
import { identitySubject } from "@/lib/subjects/did/subject";
import type { Figure, Suite } from "../figure";

/** Whether each binding holds, as the data's SOURCES.md states it. */
const BINDINGS = { "wba-e1.json": true, "wba-k1.json": true, "wba-e1-invalid-binding.json": false };

const LINKED_ORIGIN = "https://identity.foundation";
const [WHILE_VALID, AFTER_EXPIRY] = [new Date("2025-01-01T00:00:00Z"), new Date("2026-01-01T00:00:00Z")];

function read(...steps: string[]): JsonObject {
  const file = path.join(...steps);
  return asObject(parseStrictJson(readFileSync(file, "utf8"), { what: file })) ?? {};
}

/** Resolves a document's DID on a network that serves it where its method looks. */
function resolveServed(document: JsonObject): Promise<Resolution> {
  const { parsed, method } = methodOf(String(document.id));
  const location = "locate" in method ? method.locate(parsed).href : null;
  const net = createMemoryNet(({ url }) => Response.json(document, { status: url === location ? 200 : 404 }));
  return resolveDid(parsed.did, { net, now: () => new Date() });
}

function figure(name: string, cases: [label: string, holds: boolean][]): Figure {
  const missed = cases.filter(([, holds]) => !holds).map(([label]) => label);
  const detail = `of ${cases.length}${missed.length > 0 ? `; missed ${missed.join(", ")}` : ""}`;
  return { name, value: cases.length - missed.length, atLeast: Math.max(1, cases.length), detail };
}

async function bindings(dataDir: string): Promise<Figure[]> {
  const stated: [string, boolean][] = [];
  const altered: [string, boolean][] = [];
  for (const [file, holds] of Object.entries(BINDINGS)) {
    const document = read(dataDir, "did", file);
    const resolution = await resolveServed(document);
    stated.push([file, holds ? resolution.ok : !resolution.ok && resolution.status === "INVALID"]);
    if (holds) altered.push([file, !(await resolveServed({ ...document, service: [] })).ok]);
  }
  return [
    figure("did:wba bindings that pass or fail as stated", stated),
    figure("sound did:wba documents refused once altered", altered),
  ];
}

async function soundDocuments(dataDir: string): Promise<Figure> {
  const aids = path.join(dataDir, "idprova", "aids");
  const documents = [
    ...readdirSync(path.join(dataDir, "did"))
      .filter((file) => file !== "wba-e1-invalid-binding.json")
      .map((file) => [file, read(dataDir, "did", file)] as const),
    ...readdirSync(aids).map((file) => [file, asObject(read(aids, file).document) ?? {}] as const),
  ];
  const cases = documents.map(async ([file, document]): Promise<[string, boolean]> => {
    const { checks, findings, keys } = identitySubject.analyse(capturePasted(document, new Date())).report;
    // The bound documents earn one warning: their proofs are in base64url.
    const isQuiet = checks.every(
      ({ id, status }) => status !== "FAIL" && (status !== "WARN" || id === "resolution"),
    );
    const isRead = (await resolveServed(document)).ok && keys.every(({ keyType }) => keyType !== null);
    return [file, isRead && isQuiet && findings.length === 0];
  });
  return figure("sound documents resolved, with every key read and no false alarm", await Promise.all(cases));
}

async function domainLinkage(dataDir: string): Promise<Figure> {
  const json = read(dataDir, "domain-linkage", "did-configuration.json");
  const token = decodeCompactJws(stringsOf(json.linked_dids)[0] ?? "");
  const payload = token.ok ? decodeClaims(token.jws) : token;
  const net = createMemoryNet(() => new Response(null, { status: 404 }));
  const issuer = await resolveDid(payload.ok ? String(payload.claims.iss) : "", {
    net,
    now: () => WHILE_VALID,
  });
  const holds = (origin: string, at: Date): boolean =>
    issuer.ok &&
    judgeLinkage({ status: 200, ok: true, url: origin, json }, origin, issuer, at).status === "HOLDS";
  return figure("domain-linkage verdicts as stated", [
    ["holds while valid", holds(LINKED_ORIGIN, WHILE_VALID)],
    ["refused after expiry", !holds(LINKED_ORIGIN, AFTER_EXPIRY)],
    ["refused at another origin", !holds("https://other.example", WHILE_VALID)],
  ]);
}

const suite: Suite = async (dataDir) => [
  ...(await bindings(dataDir)),
  await soundDocuments(dataDir),
  await domainLinkage(dataDir),
];

export default suite;
