import * as z from "zod";
import { driftBetween } from "@/lib/check/compare";
import { anyResultSchema } from "@/lib/check/provenance";
import { Problem, problemDetailsSchema } from "@/lib/core/problem";
import { CHANGE_SEVERITIES, driftSchema, driftStatusSchema } from "@/lib/core/shapes";
import { notComparable } from "@/lib/drift/status";
import type { Observation } from "@/lib/store/observation";
import { loadSubject, SUBJECT_KINDS } from "@/lib/subjects";
import { defineOperation, requireStore } from "./operation";
import {
  detailsOf,
  earlierStateOf,
  findObservation,
  previousOf,
  storedDocument,
  storedResult,
} from "./results";
import { commonTarget, locateTarget } from "./workspace/scope";

export const historyEntrySchema = z
  .object({
    observationId: z.string(),
    observedAt: z.string(),
    status: z.enum(["INSPECTED", "AUTH_REQUIRED", "FAILED"]),
    headline: z.string(),
    count: z.number().int().describe("Tools, skills or services"),
    complete: z.boolean().describe("Whether it can be compared"),
    inventoryHash: z.string().nullable(),
    surfaceHash: z.string().nullable(),
    rulesVersion: z.string(),
    drift: z.object({
      status: driftStatusSchema,
      severity: z.enum(CHANGE_SEVERITIES).nullable(),
      summary: z.string().nullable().describe("The changes in words, the gravest by name"),
      addedCount: z.number().int(),
      removedCount: z.number().int(),
      changedCount: z.number().int(),
    }),
    problem: problemDetailsSchema.nullable(),
  })
  .meta({ id: "HistoryEntry" });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

const targetShape = {
  kind: z.enum(SUBJECT_KINDS).describe("An MCP server, an agent card or a DID"),
  target: z.string().describe("Its URL or DID"),
};

export const pagingShape = {
  limit: z.coerce.number().int().min(1).max(200).default(50).describe("How many observations to list"),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "is not a nextCursor that this service gave")
    .optional()
    .describe("The `nextCursor` of the page before"),
  only: z.literal("changes").optional().describe("Leave out all but the observations that found a change"),
  scope: z
    .literal("common")
    .optional()
    .describe("The common history, even if your workspace has a private one of this target"),
};

export const getHistory = defineOperation({
  summary: "List a target's observations, newest first",
  cost: "read",
  input: z.object({ ...targetShape, ...pagingShape }),
  output: z.object({ history: z.array(historyEntrySchema), nextCursor: z.string().nullable() }),
  async run({ kind, target, limit, cursor, only, scope }, context) {
    const query = {
      limit: limit + 1,
      beforeSeq: cursor ? Number(cursor) : undefined,
      driftStatus: only && ("CHANGED" as const),
    };
    const ref = await (scope ? commonTarget(kind, target) : locateTarget(kind, target, context));
    const rows = await requireStore(context).history.page(ref, query);
    const page = rows.slice(0, limit);
    return { history: page.map(toEntry), nextCursor: rows.length > limit ? String(page.at(-1)?.seq) : null };
  },
});

const getLatest = defineOperation({
  summary: "Read a target's last stored result, without checking it",
  cost: "read",
  input: z.object(targetShape),
  output: z.object({ target: z.string(), private: z.boolean(), result: anyResultSchema.nullable() }),
  async run({ kind, target: input }, context) {
    const ref = await locateTarget(kind, input, context);
    const holdsCredential =
      !ref.private && (await loadSubject(kind)).parseTarget(input).privateReason !== null;
    const latest = holdsCredential ? null : await requireStore(context).history.latest(ref);
    return {
      target: ref.address,
      private: holdsCredential,
      result: latest && (await storedResult(latest.id, context)),
    };
  },
});

export const getObservation = defineOperation({
  summary: "Read a stored result",
  cost: "read",
  input: z.object({ id: z.string() }),
  output: anyResultSchema,
  run: ({ id }, context) => storedResult(id, context),
});

const diffSideSchema = historyEntrySchema.extend(targetShape);

export const getDiff = defineOperation({
  summary: "Compare two stored observations",
  cost: "read",
  input: z.object({
    from: z.string().describe("The `observationId` of the earlier result"),
    to: z.string().describe("The `observationId` of the later result, of the same kind"),
  }),
  output: driftSchema.extend({ from: diffSideSchema, to: diffSideSchema }),
  async run(ids, context) {
    const [from, to] = await Promise.all([
      findObservation(ids.from, context),
      findObservation(ids.to, context),
    ]);
    if (from.target.kind !== to.target.kind) {
      throw new Problem(
        "INVALID_REQUEST",
        `These observations are of different kinds: ${from.target.kind} and ${to.target.kind}.`,
      );
    }
    const side = ({ target, observation }: typeof from): z.infer<typeof diffSideSchema> => ({
      ...toEntry(observation),
      kind: target.kind,
      target: target.address,
    });
    const sides = { from: side(from), to: side(to) };
    const { snapshotHash, surfaceHash } = to.observation;
    if (!from.observation.snapshotHash || !snapshotHash) {
      return {
        ...notComparable("One of the two observations is partial, behind a login or failed."),
        ...sides,
      };
    }
    const json = await storedDocument(to.target, snapshotHash, context);
    const later = { snapshot: { hash: snapshotHash, json }, surfaceHash, incompleteReason: null };
    const earlier = earlierStateOf(from.target, from.observation, context);
    return {
      ...(await driftBetween(await loadSubject(to.target.kind), earlier, later, context)),
      ...previousOf(from.observation),
      ...sides,
    };
  },
});

const getLastChange = defineOperation({
  summary: "Read the last change that was found up to a stored observation",
  cost: "read",
  input: z.object({ id: z.string() }),
  output: z.object({ observationId: z.string(), observedAt: z.string(), drift: driftSchema }).nullable(),
  async run({ id }, context) {
    const { target, observation } = await findObservation(id, context);
    const query = { limit: 1, beforeSeq: observation.seq + 1, driftStatus: "CHANGED" as const };
    const [change] = await requireStore(context).history.page(target, query);
    if (!change) return null;
    const { drift } = await detailsOf(await findObservation(change.id, context), context);
    return { observationId: change.id, observedAt: change.observedAt.toISOString(), drift };
  },
});

const getPinnedObservation = defineOperation({
  summary: "Find the last observation of the same target that has a badge's pin",
  cost: "read",
  input: z.object({ id: z.string(), pin: z.string() }),
  output: z.object({ observationId: z.string().nullable() }),
  async run({ id, pin }, context) {
    if (!/^[\da-f]{64}$/.test(pin)) return { observationId: null };
    const { target, observation } = await findObservation(id, context);
    const { earlierPin } = observation.summary;
    const surfaceHash = pin === earlierPin?.pin ? earlierPin.surfaceHash : pin;
    const [pinned] = await requireStore(context).history.page(target, { limit: 1, surfaceHash });
    return { observationId: pinned?.id ?? null };
  },
});

export const historyOperations = {
  getHistory,
  getLatest,
  getObservation,
  getDiff,
  getLastChange,
  getPinnedObservation,
};

export function toEntry(observation: Observation): HistoryEntry {
  const { headline, severity, changes, added, removed, changed, problem } = observation.summary;
  return {
    observationId: observation.id,
    observedAt: observation.observedAt.toISOString(),
    status: observation.status,
    headline,
    count: observation.itemCount,
    complete: observation.snapshotHash !== null,
    inventoryHash: observation.inventoryHash,
    surfaceHash: observation.surfaceHash,
    rulesVersion: observation.rulesVersion,
    drift: {
      status: observation.driftStatus,
      severity,
      summary: changes ?? null,
      addedCount: added,
      removedCount: removed,
      changedCount: changed,
    },
    problem,
  };
}
