import { execFileSync } from "node:child_process";
import path from "node:path";
import type { Row } from "../measure";

/** 10,000 tools against 1,000, in a process whose heap is capped. */
export const analysis: Row = async ({ tools }) => {
  const script = path.join(import.meta.dirname, "analysis-process.ts");
  const output = execFileSync(process.execPath, ["--max-old-space-size=768", "--import=tsx", script], {
    input: JSON.stringify(tools),
    encoding: "utf8",
  });
  return [{ work: "Analysis of 10,000 tools", ...JSON.parse(output), unit: "ms", atMost: 12 }];
};
