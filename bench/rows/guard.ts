import { execFile } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { COMMAND, scratchFolder } from "@/testing/app";
import { connectClient } from "@/testing/mcp/sdk-clients";
import { STDIO_SERVER } from "@/testing/mcp/sdk-servers";
import { alternate, ensure, type Row, timed } from "../measure";

/** Characters, which make 10.5 MB once they are escaped. */
const LARGE = 9_000_000;
const CALLS = 100_000;
const IN_FLIGHT = 20;
/** Longer than the guard trusts a listing. */
const PAUSE_MS = 1200;

/** Loaded into the guard. Resident memory would mostly show how large V8 has chosen to make its heap. */
const REPORT_HEAP =
  'data:text/javascript,process.on("SIGUSR2", () => { gc(); console.error("heap", process.memoryUsage().heapUsed) })';

const run = promisify(execFile);

/** An official client and stdio server, with the guard between them and without. */
export const guard: Row = async () => {
  const { folder, remove } = scratchFolder();
  const lock = ["--lock", path.join(folder, "lock.json")];
  const server = ["--", STDIO_SERVER.command, ...STDIO_SERVER.args];
  await run(process.execPath, [COMMAND, "pin", ...lock, ...server]);
  const guarded = await connectClient(2, {
    command: process.execPath,
    args: ["--expose-gc", "--import", REPORT_HEAP, COMMAND, "guard", ...lock, ...server],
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
  const heapAfter = async (calls: number): Promise<number> => {
    for (let made = 0; made < calls; made += IN_FLIGHT)
      await Promise.all(Array.from({ length: IN_FLIGHT }, () => call(guarded, 18)));
    const { length } = guarded.stderr();
    process.kill(guarded.pid as number, "SIGUSR2");
    while (guarded.stderr().length === length) await sleep(10);
    return Number(/heap (\d+)/.exec(guarded.stderr().slice(length))?.[1]) / 1e6;
  };
  const heap = { peer: await heapAfter(0), ours: await heapAfter(CALLS) };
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
      work: "The guard's live heap after 100,000 more calls",
      ...heap,
      unit: "MB",
      atMost: 1.1,
    },
  ];
};
