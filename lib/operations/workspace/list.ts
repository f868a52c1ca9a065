import * as z from "zod";
import { targetKey } from "@/lib/store/observation";
import { SUBJECT_KINDS } from "@/lib/subjects";
import { ATTENTION_LEVELS, attentionOf, urgency } from "@/lib/workspace/attention";
import { historyEntrySchema, toEntry } from "../history";
import { publicLinks, targetLinks } from "../links";
import { type Context, defineOperation, requireStore } from "../operation";
import { summariseWatch, type WatchSummary, watchSummarySchema } from "../watch/view";
import { requireWorkspace } from "./scope";
import { sharedLinksSchema } from "./share";

const listedTargetSchema = z
  .object({
    id: z.string(),
    kind: z.enum(SUBJECT_KINDS),
    target: z.string().describe("Its address with any credential blanked, or its published name"),
    private: z.boolean().describe("False for a public target that the workspace watches"),
    selfReported: z.boolean(),
    page: z.string(),
    shared: sharedLinksSchema.nullable(),
    latest: historyEntrySchema,
    lastChangedAt: z.string().nullable(),
    attention: z.array(z.object({ level: z.enum(ATTENTION_LEVELS), reason: z.string() })),
  })
  .meta({ id: "WorkspaceTarget" });
export type WorkspaceTarget = z.infer<typeof listedTargetSchema>;

export const getWorkspace = defineOperation({
  summary: "List your workspace's targets and watches, those that need attention first",
  cost: "read",
  input: z.object({}),
  output: z.object({ targets: z.array(listedTargetSchema), watches: z.array(watchSummarySchema) }),
  async run(_input, context) {
    const watches = await watchesOf(context);
    const { workspaces, deliveries } = requireStore(context);
    const workspaceId = await requireWorkspace(context);
    const listed = await workspaces.targets(workspaceId);
    const undelivered = await deliveries.undelivered(workspaceId);
    const targets = await Promise.all(
      listed.map(async ({ target, ...facts }): Promise<WorkspaceTarget> => {
        const id = targetKey(target);
        const signals = (await context.signalsOf?.(target, facts.latest)) ?? null;
        const watching = watches
          .filter(({ targetId }) => targetId === id)
          .map((watch) => ({
            state: watch.state,
            hasWebhook: watch.webhookOrigin !== null,
            undeliveredAt: undelivered.get(watch.id) ?? null,
          }));
        return {
          id,
          kind: target.kind,
          target: target.address,
          private: Boolean(target.private),
          selfReported: target.private?.selfReported ?? false,
          page: targetLinks(context.publicUrl, target).page,
          shared: target.private ? publicLinks(context.publicUrl, target) : null,
          latest: toEntry(facts.latest),
          lastChangedAt: facts.lastChangedAt?.toISOString() ?? null,
          attention: attentionOf({ ...facts, signals, watches: watching }, context.now()),
        };
      }),
    );
    targets.sort((a, b) => urgency(b.attention) - urgency(a.attention) || a.target.localeCompare(b.target));
    return { targets, watches };
  },
});

export const getWorkspaceWatches = defineOperation({
  summary: "List your workspace's watches",
  cost: "read",
  input: z.object({}),
  output: z.array(watchSummarySchema),
  run: (_input, context) => watchesOf(context),
});

async function watchesOf(context: Context): Promise<WatchSummary[]> {
  const watches = await requireStore(context).watches.ofWorkspace(await requireWorkspace(context));
  return watches.map((watch) => summariseWatch(watch, context));
}
