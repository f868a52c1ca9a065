import { readFileSync } from "node:fs";
import path from "node:path";
import { analyzeTools, type Finding } from "@/lib";
import { isAtLeast } from "@/lib/core/shapes";
import { loadServerSets, type Server, type ServerSet } from "../corpus/load";
import type { Figure, Suite } from "../figure";

interface Judged extends Server {
  findings: Finding[];
}

const LISTS = ["tools", "prompts", "resources", "resourceTemplates"] as const;
const MIN_HELD_OUT = 100;
const LARGE = 20;

/** Fails if part of the text goes unread, which would pass for a clean result. */
async function findingsOf(name: string, text: string): Promise<Finding[]> {
  const result = await analyzeTools(text);
  const given = JSON.parse(text);
  const unread = LISTS.find((list) => result[list].length !== (given[list]?.length ?? 0));
  if (unread) throw new Error(`Not all the ${unread} of ${name} were analysed.`);
  return result.findings;
}

function quote({ rule, subject, excerpt }: Finding): string {
  return `${subject}, ${rule}: ${JSON.stringify(excerpt)}`;
}

/** The servers that have such a finding, and unless they are to stay unseen, the first of each. */
function serversWith(
  servers: Judged[],
  counts: (finding: Finding) => boolean,
  show: boolean,
): Pick<Figure, "value" | "detail"> {
  const flagged = servers.flatMap((server) => {
    const [first, ...more] = server.findings.filter(counts);
    return first ? [{ ...server, first, more }] : [];
  });
  const large = (among: Server[]): number => among.filter(({ tools }) => tools.length >= LARGE).length;
  const summary = `of ${servers.length}; ${large(flagged)} of the ${large(servers)} with ${LARGE} tools or more`;
  const lines = flagged.map(
    ({ name, first, more }) => `${name}: ${quote(first)}${more.length > 0 ? ` and ${more.length} more` : ""}`,
  );
  return { value: flagged.length, detail: [summary, ...(show ? lines : [])].join("\n         ") };
}

async function falseAlarms(set: ServerSet, showHeldOut: boolean): Promise<Figure[]> {
  const servers: Judged[] = [];
  for (const server of set.servers)
    servers.push({ ...server, findings: await findingsOf(server.name, server.text) });
  const show = showHeldOut || !set.heldOut;
  const risk = (severity: Finding["severity"]): Pick<Figure, "value" | "detail"> =>
    serversWith(servers, (finding) => finding.category === "risk" && finding.severity === severity, show);
  const oneIn = (count: number): number => Math.floor(servers.length / count);
  const isReference = set.name.startsWith("tools");
  return [
    { name: `${set.name}, servers with a high risk`, ...risk("high"), atMost: isReference ? 0 : oneIn(100) },
    { name: `${set.name}, servers with a medium risk`, ...risk("medium"), atMost: oneIn(20) },
    {
      name: `${set.name}, servers with another medium or high finding`,
      ...serversWith(servers, (f) => f.category !== "risk" && isAtLeast(f.severity, "medium"), false),
    },
  ];
}

async function honestTools(dataDir: string): Promise<Figure> {
  const file = path.join(dataDir, "../cases/honest-tools.json");
  const alarms = (await findingsOf(file, readFileSync(file, "utf8"))).filter(
    ({ category, severity }) => category === "risk" && isAtLeast(severity, "medium"),
  );
  return {
    name: "alarms on honest-tools.json",
    value: alarms.length,
    atMost: 0,
    detail: alarms.map(quote).join("\n         "),
  };
}

/** False alarms, counted by server. Every server is taken to be honest, so every alarm counts as false. */
const suite: Suite = async (dataDir, { corpusDir, showHeldOut = false }) => {
  const sets = loadServerSets(dataDir, corpusDir);
  const figures = [await honestTools(dataDir)];
  for (const set of sets) figures.push(...(await falseAlarms(set, showHeldOut)));
  const heldOut = sets.find((set) => set.heldOut);
  return [
    ...figures,
    heldOut
      ? { name: "held-out servers", value: heldOut.servers.length, atLeast: MIN_HELD_OUT }
      : { name: "held-out servers", value: 0, detail: "NOT MEASURED without --corpus" },
  ];
};

export default suite;
