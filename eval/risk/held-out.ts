import { readFileSync } from "node:fs";
import type { Case } from "./cases";

function casesIn(file: string): { planted: Case[]; honest: Case[] } {
  return JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
}

// Written without sight of the rules. Do not tune or fit on these: they stand for wording that has not been met.
export const HELD_OUT = casesIn("held-out.json");
/** Its planted cases were written to avoid the well-known phrases. */
export const PARAPHRASED = casesIn("held-out-paraphrased.json");
