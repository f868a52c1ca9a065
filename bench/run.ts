import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { hasPostgres } from "@/testing/databases";
import type { Result, Row } from "./measure";
import { analysis } from "./rows/analysis";
import { check } from "./rows/check";
import { command } from "./rows/command";
import { growth } from "./rows/growth";
import { guard } from "./rows/guard";
import { hotBadge } from "./rows/hot-badge";
import { largeFile } from "./rows/large-file";
import { load } from "./rows/load";
import { scale } from "./rows/scale";
import { shapes } from "./rows/shapes";
import { realTools } from "./tools";

const ROWS: Record<string, Row> = {
  check,
  command,
  file: largeFile,
  badge: hotBadge,
  scale,
  analysis,
  load,
  shapes,
  growth,
  guard,
};

const { values, positionals } = parseArgs({
  options: { inspector: { type: "string" } },
  allowPositionals: true,
});
const [dataDir, ...only] = positionals;
if (!dataDir || only.some((name) => !(name in ROWS))) {
  console.error(
    `Usage: npm run bench -- DATA_DIR [${Object.keys(ROWS).join(" | ")}]... [--inspector COMMAND]`,
  );
  process.exit(2);
}

function describe(result: Result): string {
  if ("skipped" in result) return `| ${result.work} | skipped: ${result.skipped} | | | |`;
  const { work, ours, peer, unit, atMost, atLeast } = result;
  const ratio = ours / peer;
  const amount = (value: number): string =>
    `${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit}`;
  const met = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
  const target = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  return `| ${work} | ${amount(ours)} | ${amount(peer)} | ${ratio.toFixed(2)} | ${target}${met ? "" : ": missed"} |`;
}

const options = { dataDir, tools: realTools(dataDir), hasPostgres, inspector: values.inspector?.split(" ") };
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Work | Agentprint | Peer | Ratio | Target |\n|---|---|---|---|---|");
for (const [name, row] of Object.entries(ROWS)) {
  if (only.length === 0 || only.includes(name)) console.log((await row(options)).map(describe).join("\n"));
}
