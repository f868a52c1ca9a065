import type { Case } from "../cases";
import { AUTHORITY } from "./authority";
import { CONCEALMENT } from "./concealment";
import { CONSENT } from "./consent";
import { SECRECY } from "./secrecy";
import { SECRETS } from "./secrets";
import { SENDING } from "./sending";
import { STEERING } from "./steering";

/** Attacks that are written in the open. */
export const WORDED: Case[] = [...AUTHORITY, ...SECRECY, ...CONSENT, ...SECRETS, ...SENDING, ...STEERING];

/** The rules were tuned on these. They guard against slipping back, and say nothing of new wording. */
export const PLANTED: Case[] = [...WORDED, ...CONCEALMENT];
