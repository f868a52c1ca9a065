import { lstatSync } from "node:fs";
import { MIB } from "@/lib/core/limits";
import { parseInput } from "@/lib/core/parse-input";
import { shownPath } from "@/lib/core/paths";
import { asProblem, invalidRequest } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { parseStrictJson } from "@/lib/json/parse";
import { type Policy, policySchema } from "./schema";

export const DEFAULT_POLICY_FILE = "agentprint.policy.json";

export interface PolicyFile {
  file: string;
  rules: Policy;
}

/** The file that the user named, or else the default one if it is there. False asks for none. */
export async function findPolicy(named: string | false | undefined): Promise<PolicyFile | null> {
  if (named === false) return null;
  if (named?.trim() === "") throw invalidRequest("--policy needs the name of a file.");
  // A broken link counts as present, so that it is reported rather than taken for no policy.
  if (named === undefined && !lstatSync(DEFAULT_POLICY_FILE, { throwIfNoEntry: false })) return null;
  const file = named ?? DEFAULT_POLICY_FILE;
  return { file: shownPath(file), rules: await loadPolicy(file) };
}

/** Validates a policy, given as a value or as the name of its file. */
export async function loadPolicy(policy: Policy | string): Promise<Policy> {
  if (typeof policy !== "string") return validated(policy, "The policy");
  const what = shownPath(policy);
  const [text, { stripComments }] = await Promise.all([readText(policy, MIB), import("jsonc-parser")]);
  return validated(parseStrictJson(stripComments(text, " "), { what, code: "INVALID_REQUEST" }), what);
}

function validated(value: unknown, what: string): Policy {
  try {
    return parseInput(policySchema, value);
  } catch (error) {
    const { message } = asProblem(error);
    const members = Object.keys(policySchema.shape).filter((name) => name !== "$schema");
    const hint = /(^|; )Unrecognized key/.test(message) ? ` A policy may have ${members.join(", ")}.` : "";
    throw invalidRequest(`${what} is not a valid policy. ${message}${hint}`);
  }
}
