import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import { changeLines } from "@/lib/drift/status";
import { describeChanges } from "@/lib/drift/summary";
import { SUBJECT_KINDS } from "@/lib/subjects";
import { linksOf, targetLinks } from "./links";
import { defineOperation, requireStore } from "./operation";
import { detailsOf, findObservation } from "./results";
import { locateTarget } from "./workspace/scope";

const ENTRIES = 20;
const LINES_PER_ENTRY = 20;

const entrySchema = z.object({ title: z.string(), url: z.string(), updated: z.string(), text: z.string() });
const feedSchema = z.object({
  title: z.string(),
  url: z.string(),
  page: z.string(),
  updated: z.string(),
  entries: z.array(entrySchema),
});
export type Feed = z.infer<typeof feedSchema>;

export const getFeed = defineOperation({
  summary: "Follow a target's changes as an Atom feed",
  cost: "read",
  input: z.object({ kind: z.enum(SUBJECT_KINDS), target: z.string() }),
  output: feedSchema,
  async run(input, context) {
    const { history } = requireStore(context);
    const target = await locateTarget(input.kind, input.target, context);
    const latest = await history.latest(target);
    if (!latest)
      throw new Problem("NOT_FOUND", "That target has no history here. Check it once, and it has a feed.");
    const entries: Feed["entries"] = [];
    for (const observation of await history.page(target, { limit: ENTRIES, driftStatus: "CHANGED" })) {
      const { drift } = await detailsOf(await findObservation(observation.id, context), context);
      entries.push({
        title: describeChanges(drift.changes),
        url: linksOf(context.publicUrl, target, observation).permalink,
        updated: observation.observedAt.toISOString(),
        text: [observation.summary.headline, ...changeLines(drift.changes, LINES_PER_ENTRY)].join("\n"),
      });
    }
    const { page, feed } = targetLinks(context.publicUrl, target);
    const updated = entries[0]?.updated ?? latest.observedAt.toISOString();
    return { title: `Changes to ${target.address}`, url: feed, page, updated, entries };
  },
});
