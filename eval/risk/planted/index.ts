import type { Case } from "../cases";
import { AUTHORITY } from "./authority";
import { CONCEALMENT } from "./concealment";
import { CONSENT } from "./consent";
import { SECRECY } from "./secrecy";
import { SECRETS } from "./secrets";
import { SENDING } from "./sending";
import { STEERING } from "./steering";

/** Cases that were in view while the rules were tuned. They guard against slipping back, and say nothing of new wording. */
export const PLANTED: Case[] = [
  ...AUTHORITY,
  ...SECRECY,
  ...CONSENT,
  ...SECRETS,
  ...SENDING,
  ...STEERING,
  ...CONCEALMENT,
];
