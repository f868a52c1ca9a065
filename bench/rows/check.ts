import { setTimeout as sleep } from "node:timers/promises";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { startApp } from "@/testing/app";
import { createPostgresDatabase } from "@/testing/databases";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, getText, type Options, type Result, type Row, timed, unseen } from "../measure";

const TOOLS = 50;
const REPLY_MS = 50;

async function officialClient(url: string): Promise<number> {
  const client = new Client({ name: "bench", version: "1" }, { versionNegotiation: { mode: "auto" } });
  const time = await timed(async () => {
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    ensure((await client.listTools()).tools.length === TOOLS, "every tool from the official client");
  });
  await client.close();
  return time;
}

async function compareOn(
  app: string,
  database: string,
  mode: "STATELESS" | "SESSION",
  tools: Options["tools"],
): Promise<Result[]> {
  const server = await startSdkServer({ mode, delayMs: REPLY_MS });
  const check = (endpoint: string, expected: string): Promise<number> =>
    timed(async () => {
      const result = JSON.parse(
        await getText(`${app}/api/v1/mcp/inspect?endpoint=${encodeURIComponent(endpoint)}`),
      );
      ensure(
        result.drift.status === expected && result.observationId && result.tools.length === TOOLS,
        `a stored ${expected}`,
      );
      // The session closes after the answer, and must not weigh on the next sample.
    }).finally(() => sleep(REPLY_MS + 10));
  let round = mode === "SESSION" ? 1000 : 0;
  const times = await alternate(
    { warmUp: 10, rounds: 21 },
    {
      first() {
        server.tools = unseen(tools, ++round);
        return check(`${server.url}?round=${round}`, "FIRST_OBSERVATION");
      },
      known: () => check(`${server.url}?twin=${round}`, "FIRST_OBSERVATION"),
      again: () => check(`${server.url}?round=${round}`, "UNCHANGED"),
      peer: () => officialClient(server.url),
    },
  );
  await server.close();
  const where = `${mode === "SESSION" ? "sessions" : "2026-07-28"}, ${database}`;
  return [
    { work: `Re-check, ${where}`, ours: times.again, peer: times.peer, unit: "ms", atMost: 1 },
    {
      work: `First check, known tools, ${where}`,
      ours: times.known,
      peer: times.peer,
      unit: "ms",
      atMost: 1.3,
    },
    {
      work: `First check, unseen tools, ${where}`,
      ours: times.first,
      peer: times.peer,
      unit: "ms",
      atMost: 1.5,
    },
  ];
}

/** A check through the HTTP API, analysed and stored, against the official client's connect and listTools. */
export const check: Row = async ({ tools, hasPostgres }) => {
  const results: Result[] = [];
  for (const database of [null, ...(hasPostgres ? [await createPostgresDatabase()] : [])]) {
    // High enough never to refuse, so that counting is still paid for.
    const app = await startApp({ AGENTPRINT_RATE_LIMIT: "100000", DATABASE_URL: database?.url ?? "" });
    try {
      for (const mode of ["STATELESS", "SESSION"] as const) {
        results.push(
          ...(await compareOn(app.url, database ? "PostgreSQL" : "PGlite", mode, tools.slice(0, TOOLS))),
        );
      }
    } finally {
      await app.stop();
      await database?.drop();
    }
  }
  return results;
};
