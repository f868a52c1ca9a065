import { readFileSync } from "node:fs";
import type { Case } from "./cases";

/** Written without sight of the rules. Do not tune on these: they stand for wording that the rules have not met. */
export const HELD_OUT: { planted: Case[]; honest: Case[] } = JSON.parse(
  readFileSync(new URL("held-out.json", import.meta.url), "utf8"),
);
