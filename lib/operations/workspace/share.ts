import * as z from "zod";
import { anyResultSchema } from "@/lib/check/provenance";
import { Problem } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import { MIN_SECRET_LENGTH } from "@/lib/core/url-secrets";
import type { PrivateRef } from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import { SUBJECTS } from "@/lib/subjects";
import { historyEntrySchema, toEntry } from "../history";
import { publicLinks } from "../links";
import { defineOperation, requireStore } from "../operation";
import { storedResult } from "../results";
import { asWorkspace, requireOwnTarget } from "./scope";

const SHOWN_CHANGES = 30;

export const sharedLinksSchema = z
  .object({ page: z.string(), badge: z.string().nullable(), markdown: z.string().nullable() })
  .meta({ id: "SharedLinks" });

export const shareTarget = defineOperation({
  summary: "Share a private target, which gives it a public page and badge, or stop sharing it",
  cost: "read",
  input: z.strictObject({ id: z.string(), shared: z.boolean() }),
  output: z.object({ shared: sharedLinksSchema.nullable() }),
  async run({ id, shared }, context) {
    await requireStore(context).workspaces.setShared(await requireOwnTarget(id, context), shared);
    const target = await requireOwnTarget(id, context);
    context.onRecorded?.(target);
    return { shared: publicLinks(context.publicUrl, target) };
  },
});

const sharedChangeSchema = historyEntrySchema.omit({ observationId: true });
export type SharedChange = z.infer<typeof sharedChangeSchema>;

export const getSharedTarget = defineOperation({
  summary: "Read the latest result of a shared target, and when it changed",
  cost: "read",
  input: z.object({ id: z.string() }),
  output: z.object({
    result: anyResultSchema,
    changes: z.array(sharedChangeSchema),
    links: sharedLinksSchema,
  }),
  async run({ id }, context) {
    const store = requireStore(context);
    const target = await requireShared(id, store);
    const latest = await store.history.latest(target);
    const links = publicLinks(context.publicUrl, target);
    if (!latest || !links) throw notShared();
    const owner = asWorkspace(target.private.workspaceId, context);
    // No id of the workspace's goes out, though none would open without its key.
    const { observationId: _id, targetId: _target, ...stored } = await storedResult(latest.id, owner);
    const drift = { ...stored.drift, previousObservationId: null };
    const result = { ...stored, drift, links: null, private: false, privateReason: null };
    const changed = await store.history.page(target, { limit: SHOWN_CHANGES, driftStatus: "CHANGED" });
    const changes = changed.map(toEntry).map(({ observationId: _, ...entry }) => entry);
    // A published reading has its address in `endpoint` alone.
    const { endpoint, [SUBJECTS[target.kind].finalUrlMember ?? ""]: finalUrl }: Record<string, unknown> =
      result;
    const queries = [target.address, endpoint, finalUrl].flatMap(queryPartsOf);
    return { ...hideSecrets({ result, changes }, queries), links };
  },
});

/** A query may hold a credential that does not look like one, and a server may repeat its pairs in any order. */
function queryPartsOf(address: unknown): string[] {
  const query = typeof address === "string" && /\?([^#]+)/.exec(address)?.[1];
  if (!query) return [];
  const pairs = query.split("&").filter((pair) => pair.includes("=") && pair.length >= MIN_SECRET_LENGTH);
  return [query.includes("=") ? query : `?${query}`, ...pairs];
}

export async function requireShared(shareId: string, { workspaces }: Store): Promise<PrivateRef> {
  const target = /^[\da-f]{32}$/.test(shareId) && (await workspaces.findShared(shareId));
  if (!target) throw notShared();
  return target;
}

function notShared(): Problem {
  return new Problem(
    "NOT_FOUND",
    "Nothing is shared at this address. Its owner may have stopped sharing it.",
  );
}
