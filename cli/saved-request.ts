import { invalidRequest } from "@/lib/core/problem";
import { clip } from "@/lib/core/wording";
import { sameJson } from "@/lib/drift/equality";
import { parseStrictJson } from "@/lib/json/parse";
import { asObject, type Json } from "@/lib/json/value";
import type { DelegationOptions } from "./options";

/** The members of a saved API request that ask the question, and the option for each. */
const QUESTION = { tool: "tool", agent: "agent", audience: "audience", trustedRoots: "root" } as const;

/** These vouch for facts. The file may come from the chain's holder, so they count only as the user's own options. */
const CLAIMS = {
  at: ["at", "--at"],
  didDocuments: ["didDocument", "--did-document"],
  context: ["context", "--context"],
  enforcedByCaller: ["enforced", "--enforced"],
} as const;

/** The options, with what a saved `{chain, tool, …}` adds to them. Any other text adds nothing. */
export function withSavedRequest(options: DelegationOptions, text: string): DelegationOptions {
  if (!text.trimStart().startsWith("{")) return options;
  const saved = asObject(parseStrictJson(text, { what: "The chain", code: "INVALID_REQUEST" })) ?? {};
  for (const [member, [option, flag]] of Object.entries(CLAIMS)) {
    if (saved[member] !== undefined && options[option] === undefined)
      throw invalidRequest(`The saved request holds "${member}". Give it with ${flag}, or remove it.`);
  }
  const added = Object.entries(QUESTION).flatMap(([member, option]) => {
    const [value, given] = [saved[member], options[option]];
    if (value !== undefined && given !== undefined && !sameJson(value, given as Json))
      throw invalidRequest(
        `The saved request's "${member}" is ${clip(JSON.stringify(value))}, which is not what --${option} says.`,
      );
    return value === undefined ? [] : [[option, value]];
  });
  return { ...options, ...Object.fromEntries(added) };
}
