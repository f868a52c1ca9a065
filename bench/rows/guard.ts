import { execFile } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { COMMAND, scratchFolder } from "@/testing/app";
import { connectClient } from "@/testing/mcp/sdk-clients";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, median, type Row, timed } from "../measure";

/** Characters, which make 10.5 MB once they are escaped. */
const LARGE = 9_000_000;
const CALLS = 100_000;
const SAMPLE_EVERY = 2000;
const IN_FLIGHT = 20;
/** Longer than the guard trusts a listing. */
const PAUSE_MS = 1200;

const run = promisify(execFile);

/** An official client and stdio server, with the guard between them and without. */
export const guard: Row = async () => {
  const { folder, remove } = scratchFolder();
  const lock = ["--lock", path.join(folder, "lock.json")];
  const server = ["--", STDIO_SERVER.command, ...STDIO_SERVER.args];
  await run(process.execPath, [COMMAND, "pin", ...lock, ...server]);
  const guarded = await connectClient(2, {
    command: process.execPath,
    args: [COMMAND, "guard", ...lock, ...server],
  });
  const direct = await connectClient(2, STDIO_SERVER);
  const call = async (client: typeof direct, size: number): Promise<void> => {
    const { content } = await client.callTool({ name: "list_notes", arguments: { size } });
    ensure(content[0]?.type === "text" && content[0].text.length === size, "the whole result");
  };
  const compare = (size: number, warmUp: number, rounds: number): Promise<{ ours: number; peer: number }> =>
    alternate(
      { warmUp, rounds },
      { ours: () => timed(() => call(guarded, size)), peer: () => timed(() => call(direct, size)) },
    );

  const small = await compare(18, 500, 2001);
  const afterPause = (client: typeof direct) => () =>
    sleep(PAUSE_MS).then(() => timed(() => call(client, 18)));
  const paused = await alternate(
    { warmUp: 1, rounds: 9 },
    { ours: afterPause(guarded), peer: afterPause(direct) },
  );
  const megabytes: number[] = [];
  for (let calls = IN_FLIGHT; calls <= CALLS; calls += IN_FLIGHT) {
    await Promise.all(Array.from({ length: IN_FLIGHT }, () => call(guarded, 18)));
    if (calls % SAMPLE_EVERY > 0) continue;
    megabytes.push(Number((await run("ps", ["-o", "rss=", "-p", String(guarded.pid)])).stdout) / 1000);
  }
  const large = await compare(LARGE, 1, 7);
  await Promise.all([guarded.close(), direct.close()]);
  remove();
  return [
    {
      work: "Time that the guard adds to a call, against 1 ms",
      ours: small.ours - small.peer,
      peer: 1,
      unit: "ms",
      atMost: 1,
    },
    {
      work: "The same after a pause, when it lists first",
      ours: paused.ours - paused.peer,
      peer: 1,
      unit: "ms",
      atMost: 1,
    },
    { work: "A 10 MB result through the guard", ...large, unit: "ms", atMost: 2 },
    {
      work: "The guard's memory in calls 80,001 to 100,000, against 20,001 to 40,000",
      ours: median(megabytes.slice(-10)),
      peer: median(megabytes.slice(10, 20)),
      unit: "MB",
      atMost: 1.1,
    },
  ];
};
