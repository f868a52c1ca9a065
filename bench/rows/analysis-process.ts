import { json } from "node:stream/consumers";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import { alternate, ensure, type Options, timed, unseen } from "../measure";

const tools = (await json(process.stdin)) as Options["tools"];
let mark = 0;

function analyse(copies: number): Promise<number> {
  const text = JSON.stringify(Array.from({ length: copies }, () => unseen(tools, ++mark)).flat());
  return timed(async () =>
    ensure(mcpSubject.analyse(captureOffline(text)).count === copies * 1000, "every tool analysed"),
  );
}

console.log(
  JSON.stringify(
    await alternate({ warmUp: 1, rounds: 3 }, { ours: () => analyse(10), peer: () => analyse(1) }),
  ),
);
