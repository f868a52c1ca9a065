import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { revokeLogins } from "../login/revoke";
import { defineOperation, requireStore } from "../operation";
import { checkWatchNow } from "./check";
import { createWatch } from "./create";
import { openWatch, watchAccessSchema } from "./open";
import { updateWatch } from "./update";
import { describeWatch, watchSchema } from "./view";

const getWatch = defineOperation({
  summary: "Read a watch and its latest deliveries",
  cost: "read",
  input: watchAccessSchema,
  output: watchSchema,
  run: async (access, context) => describeWatch(await openWatch(access, context), context),
});

const runWatch = defineOperation({
  summary: "Run a watch's check now, with the credential that it keeps",
  cost: "check",
  input: watchAccessSchema,
  output: watchSchema,
  async run(access, context) {
    const { id, paused } = await openWatch(access, context);
    if (paused) throw invalidRequest("This watch is paused. Resume it first.");
    await checkWatchNow(id, context);
    return getWatch.run(access, context);
  },
});

const deleteWatch = defineOperation({
  summary: "Delete a watch, with its credential and deliveries",
  cost: "read",
  input: watchAccessSchema,
  output: z.null(),
  async run(access, context) {
    const watch = await openWatch(access, context);
    await requireStore(context).watches.remove(watch.id);
    await revokeLogins([watch], context);
    return null;
  },
});

export const watchOperations = { createWatch, getWatch, updateWatch, runWatch, deleteWatch };
