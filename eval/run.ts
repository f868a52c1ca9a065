import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { Argument, InvalidArgumentError, program } from "commander";
import type { Figure, Suite } from "./figure";

const SUITES = readdirSync(path.join(import.meta.dirname, "suites")).map((file) => path.parse(file).name);

function folder(given: string): string {
  if (!existsSync(given)) throw new InvalidArgumentError("There is no such folder.");
  return path.resolve(given);
}

function holds({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

function describe(figure: Figure): string {
  const { name, value, detail, atLeast, atMost, target = -Infinity } = figure;
  const bound =
    atLeast !== undefined ? ` (at least ${atLeast})` : atMost !== undefined ? ` (at most ${atMost})` : "";
  const mark = !holds(figure) ? "FAIL" : value < target ? "MISS" : bound ? "ok  " : "    ";
  return `  ${mark} ${name}: ${+value.toFixed(3)}${bound}${value < target ? `; the target is ${target}` : ""}${detail ? `; ${detail}` : ""}`;
}

program
  .name("npm run eval --")
  .argument("<data>", "the folder of reference data (see docs/evaluation.md)", folder)
  .addArgument(new Argument("[suites...]", "run only these").choices(SUITES))
  .option("--corpus <folder>", "also measure the servers that `npm run corpus` wrote there", folder)
  .option("--show-held-out", "print findings on held-out servers, which spoils them as a test")
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const [dataDir, only] = program.processedArgs as [string, string[]];
const { corpus, showHeldOut } = program.opts<{ corpus?: string; showHeldOut?: boolean }>();
for (const name of only.length > 0 ? only : SUITES) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  const figures = await suite(dataDir, { corpusDir: corpus, showHeldOut });
  console.log([name, ...figures.map(describe)].join("\n"));
  if (!figures.every(holds)) process.exitCode = 1;
}
