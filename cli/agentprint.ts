#!/usr/bin/env node
import { Command } from "commander";
import { VERSION } from "@/lib/core/version";

const program = new Command("agentprint").version(VERSION);

program
  .command("serve")
  .description("run the web service")
  .option("--dev", "reload the pages on change (in a checkout)")
  .action(async (options: { dev?: boolean }) => (await import("./serve")).serve(options));

try {
  await program.parseAsync();
  process.exit(0);
} catch (error) {
  console.error(`agentprint: ${(error as Error).message}`);
  process.exit(1);
}
