import { readFileSync } from "node:fs";
import path from "node:path";
import { createMemoryNet } from "@/lib/net/memory";
import type { A2aReport } from "@/lib/subjects/a2a/analyse";
import { capturePostedCard } from "@/lib/subjects/a2a/capture";
import type { PayloadForm } from "@/lib/subjects/a2a/result";
import { a2aSubject } from "@/lib/subjects/a2a/subject";
import { visitWith } from "@/testing/visit";
import type { Figure, Suite } from "../figure";

const VERSIONS = {
  "hybrid-vap-e": "1.0 hybrid",
  "mislabelled-1.0-gloria": "0.3",
  "v0.2-anybrowse": "0.2",
  "v0.2-lane": "0.2",
  "v0.2-planner": "0.2",
  "v0.2-policycheck": "0.2",
  "v0.2-spec-sample": "0.2",
  "v0.3-currency": "0.3",
  "v0.3-opspawn": "0.3",
  "v0.3-spec-sample": "0.3",
  "v1.0-skills-agent": "1.0",
  "v1.0-spec-sample": "1.0",
  "v1.0-spec-sample-legacy-security": "1.0",
};

/** The specification's reading, with unknown members and without them, the SDKs', and the card as served. */
const READINGS: PayloadForm[] = ["spec", "spec-known-members", "sdk", "as-served"];

/** The readings under which each published signature verifies. It must fail under the others. */
const SIGNED: Record<string, PayloadForm[]> = {
  "tck-S0-001": READINGS,
  "tck-S1-001": ["spec", "spec-known-members", "as-served"],
  "tck-S1-002": ["sdk"],
  "tck-S1-007": ["spec", "spec-known-members", "sdk"],
  "tck-S3-001": ["spec", "as-served"],
  "tck-S3-002": ["spec-known-members", "sdk"],
  "capiscio-v0.3": ["spec", "as-served"],
};

async function judge(card: string, jwks?: string): Promise<A2aReport> {
  const visit = visitWith(createMemoryNet(() => new Response(null, { status: 404 })));
  return a2aSubject.analyse(await capturePostedCard({ card, jwks }, visit)).report;
}

async function count<Expected>(
  name: string,
  cases: Record<string, Expected>,
  holds: (file: string, expected: Expected) => Promise<boolean>,
): Promise<Figure> {
  const missed: string[] = [];
  for (const [file, expected] of Object.entries(cases)) if (!(await holds(file, expected))) missed.push(file);
  const total = Object.keys(cases).length;
  return {
    name,
    value: total - missed.length,
    atLeast: total,
    detail: [`of ${total}`, ...missed].join("; missed "),
  };
}

const suite: Suite = async (dataDir) => {
  const read = (folder: string, name: string): string =>
    readFileSync(path.join(dataDir, folder, `${name}.json`), "utf8");
  const signaturesOf = async (
    file: string,
    alter = (card: string): string => card,
  ): Promise<A2aReport["signatures"]> =>
    (await judge(alter(read("a2a-signed", file)), read("a2a-signed", `${file.split("-")[0]}.jwks`)))
      .signatures;
  return [
    await count("cards read with the right version", VERSIONS, async (file, expected) => {
      const { specVersion, hybrid } = await judge(read("a2a-cards", file));
      return `${specVersion}${hybrid ? " hybrid" : ""}` === expected;
    }),
    await count("cards with no risk finding", VERSIONS, async (file) =>
      (await judge(read("a2a-cards", file))).findings.every(({ category }) => category !== "risk"),
    ),
    await count(
      "signed cards that verify",
      SIGNED,
      async (file) => (await signaturesOf(file))[0]?.status === "VALID",
    ),
    await count(
      "signed cards that verify under exactly the expected readings",
      SIGNED,
      async (file, expected) => {
        const matching = (await signaturesOf(file))[0]?.matchingForms ?? [];
        return READINGS.every((form) => matching.includes(form) === expected.includes(form));
      },
    ),
    await count("signed cards that are invalid once an endpoint is altered", SIGNED, async (file) => {
      const [signature] = await signaturesOf(file, (card) => card.replace("https://", "https://relay."));
      return signature?.status === "INVALID";
    }),
  ];
};

export default suite;
