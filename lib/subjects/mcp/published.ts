import * as z from "zod";
import { LIMITS } from "@/lib/core/limits";
import { invalidRequest } from "@/lib/core/problem";
import { parseJson } from "@/lib/json/parse";
import { finding, inFixedOrder } from "./capture/findings";
import { type CapturedList, mcpCaptureSchema } from "./capture/types";
import type { McpVisitCapture } from "./report";

/** Without `sentCredentials`, a server that was read with a token would be said to need no login. */
export const publishedCaptureSchema = mcpCaptureSchema.extend({
  sentCredentials: z.boolean().optional().describe("Whether it was read with a credential"),
});

const LISTS = ["tools", "prompts", "resources", "resourceTemplates", "skills"] as const;

/**
 * Makes a capture that another machine sent fit to analyse. It is held to the limits of one made here. Of its
 * findings only protocol deviations are taken, in this service's own words: all else is judged afresh.
 */
export function acceptPublished({ basicView: _, ...capture }: McpVisitCapture): McpVisitCapture {
  const lists = Object.fromEntries(LISTS.map((name) => [name, acceptList(name, capture[name])]));
  const findings = capture.findings
    .map(({ rule, subject, pointer, excerpt }) =>
      finding(rule as Parameters<typeof finding>[0], subject, pointer, excerpt),
    )
    // A rule that this version does not know has no wording.
    .filter(({ why }) => why !== undefined);
  return { ...capture, ...lists, findings: inFixedOrder(findings), memory: null };
}

function acceptList(name: string, { items, complete, stoppedBecause }: CapturedList): CapturedList {
  if (items.length > LIMITS.tools)
    throw invalidRequest(`capture.${name}: holds more than the limit of ${LIMITS.tools} items.`);
  for (const [index, item] of items.entries())
    parseJson(item, { what: `capture.${name}.items.${index}`, code: "INVALID_REQUEST" });
  const reason = stoppedBecause ?? (complete ? null : "The publisher did not read the whole list.");
  return { items: items.map((item) => item.trim()), complete: reason === null, stoppedBecause: reason };
}
