import module from "node:module";
import type { LoadOperator } from "./program";

/** Runs the command and ends the process. Without `loadOperator`, it has no `serve` and no `forget`. */
export async function main(loadOperator?: LoadOperator): Promise<never> {
  // Node 20 has no compile cache. Where there is one, it covers only what is imported after this.
  (module as { enableCompileCache?(): void }).enableCompileCache?.();
  const { run } = await import("./program");

  // A reader that leaves early, such as `head`, does not change the verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  process.exit(await run(process.argv.slice(2), loadOperator));
}
