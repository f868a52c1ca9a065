import * as z from "zod";
import { VERSION } from "@/lib/core/version";
import { defineOperation, requireStore } from "./operation";

export const getHealth = defineOperation({
  summary: "Answer once the database does",
  cost: "read",
  input: z.object({}),
  output: z.object({ status: z.literal("ok"), version: z.string() }),
  async run(_input, context) {
    await requireStore(context).ping();
    return { status: "ok" as const, version: VERSION };
  },
});
