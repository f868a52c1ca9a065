import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { toMultibase } from "@/lib/did/encoding";
import { createMemoryNet } from "@/lib/net/memory";
import { authorizeTool } from "@/lib/operations/delegation/authorize-tool";
import { verifyDelegation } from "@/lib/operations/delegation/verify-delegation";
import { type Context, runOperation } from "@/lib/operations/operation";
import type { Figure } from "../figure";

interface ReceiptCase {
  name: string;
  request: unknown;
  decision: string;
  status: string;
}

interface DatVector {
  jti: string;
  compact_jws: string;
  signer_public_key_hex: string;
  expires_at: number;
  is_expired?: boolean;
}

/** Shortly after IDProva's vectors were issued. */
const WHILE_IN_FORCE = 1_772_485_500;

const context: Context = {
  net: createMemoryNet(() => new Response(null, { status: 404 })),
  store: null,
  now: () => new Date(),
  signal: new AbortController().signal,
  progress: () => {},
  client: "eval",
  publicUrl: "",
  cooldownSeconds: 0,
};

function read<Data>(...parts: string[]): Data {
  return JSON.parse(readFileSync(path.join(...parts), "utf8"));
}

async function count<Item>(
  name: string,
  items: Item[],
  label: (item: Item) => string,
  holds: (item: Item) => Promise<boolean>,
): Promise<Figure> {
  const answers = await Promise.all(items.map(holds));
  const missed = items.filter((_, index) => !answers[index]).map(label);
  const detail = `of ${items.length}${missed.length > 0 ? `, missing ${missed.join(", ")}` : ""}`;
  return { name, value: items.length - missed.length, detail, atLeast: Math.max(items.length, 1) };
}

/** No document is published for the vectors' issuer, so one is made as IDProva's code would write it. */
async function judgeVector(vector: DatVector, seconds: number): Promise<{ signed: boolean; state: string }> {
  const { iss } = JSON.parse(Buffer.from(vector.compact_jws.split(".")[1] ?? "", "base64url").toString());
  const publicKeyMultibase = toMultibase(Buffer.from(vector.signer_public_key_hex, "hex"));
  const key = { id: "#key-ed25519", type: "Ed25519VerificationKey2020", controller: iss, publicKeyMultibase };
  const request = {
    chain: [vector.compact_jws],
    at: new Date(seconds * 1000).toISOString(),
    didDocuments: [{ id: iss, verificationMethod: [key], authentication: [key.id] }],
  };
  const { result } = await runOperation(verifyDelegation, request, context);
  const [link] = result.links;
  const expired = link?.checks.some(({ id, status }) => id === "time" && status === "FAIL");
  return {
    signed: link?.signatureValid === true,
    state: result.status === "INVALID" && expired ? "EXPIRED" : result.status,
  };
}

export default function delegationSuite(dataDir: string): Promise<Figure[]> {
  const { cases } = read<{ cases: ReceiptCase[] }>(dataDir, "receipts", "didis.json");
  const folder = path.join(dataDir, "idprova", "dats");
  const vectors = readdirSync(folder).map((file) => read<DatVector>(folder, file));
  const jtiOf = ({ jti }: DatVector): string => jti;
  return Promise.all([
    count(
      "DID.is cases with the expected decision and status",
      cases,
      ({ name }) => name,
      async (expected) => {
        const { authorization, chain } = await runOperation(authorizeTool, expected.request, context);
        return authorization.decision === expected.decision && chain.status === expected.status;
      },
    ),
    count(
      "IDProva tokens whose signature verifies",
      vectors,
      jtiOf,
      async (vector) => (await judgeVector(vector, WHILE_IN_FORCE)).signed,
    ),
    count("IDProva tokens judged rightly before and at their expiry", vectors, jtiOf, async (vector) => {
      const before = await judgeVector(vector, WHILE_IN_FORCE);
      const atExpiry = await judgeVector(vector, vector.expires_at);
      return before.state === (vector.is_expired ? "EXPIRED" : "VALID") && atExpiry.state === "EXPIRED";
    }),
  ]);
}
