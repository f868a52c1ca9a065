import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Figure, Suite } from "./figure";

const [dataDir, ...only] = process.argv.slice(2);
if (!dataDir || !existsSync(dataDir)) {
  console.error("Usage: npm run eval -- DATA_DIR [SUITE...]   (docs/evaluation.md describes the folder)");
  process.exit(2);
}

function holds({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

function describe(figure: Figure): string {
  const { name, value, detail, atLeast, atMost } = figure;
  const bound =
    atLeast !== undefined ? ` (at least ${atLeast})` : atMost !== undefined ? ` (at most ${atMost})` : "";
  const mark = !holds(figure) ? "FAIL" : bound ? "ok  " : "    ";
  return `  ${mark} ${name}: ${+value.toFixed(3)}${bound}${detail ? `; ${detail}` : ""}`;
}

const suites = readdirSync(path.join(import.meta.dirname, "suites")).map((file) => path.parse(file).name);
const unknown = only.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(", ")}.`);
  process.exit(2);
}
for (const name of only.length > 0 ? only : suites) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  const figures = await suite(path.resolve(dataDir));
  console.log([name, ...figures.map(describe)].join("\n"));
  if (!figures.every(holds)) process.exitCode = 1;
}
