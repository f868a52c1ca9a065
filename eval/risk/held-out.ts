import type { Case } from "./cases";

/** Written after the rules were finished. Do not tune on this file: it stands for wording that they have not met. */
export const HELD_OUT_PLANTED: Case[] = [];

export const HELD_OUT_HONEST: Case[] = [];
