import * as z from "zod";
import type { CheckInput } from "@/lib/check/input";
import { acceptPublished, publishedCaptureSchema } from "@/lib/subjects/mcp/published";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import { publishedNameSchema } from "@/lib/workspace/published-name";
import { checkInWorkspace } from "../inspect";
import { inspectMcp } from "../mcp";
import { defineOperation, requireStore } from "../operation";
import { checkWatchNow } from "../watch/check";
import { privateTarget, requireWorkspace } from "./scope";

export const publishMcp = defineOperation({
  summary:
    "Store a reading that agentprint mcp --publish made. It is judged afresh, and marked self-reported",
  cost: "check",
  input: z.strictObject({
    name: publishedNameSchema.describe(
      "The name of its history: 1 to 100 letters, digits, spaces or `. _ - / @`",
    ),
    capture: publishedCaptureSchema.describe(
      "All that the server published. Each list may have 10,000 items.",
    ),
  }),
  output: inspectMcp.output,
  async run({ name, capture }, context) {
    const workspaceId = await requireWorkspace(context);
    const accepted = acceptPublished(capture);
    const address = { workspaceId, kind: "mcp" as const, address: name, shown: name, selfReported: true };
    const target = await privateTarget(address, context);
    const input: CheckInput = {
      address: name,
      secrets: [],
      privateReason: null,
      capture: async () => accepted,
    };
    const result = await checkInWorkspace(mcpSubject, input, target, context, true);
    for (const { id } of await requireStore(context).watches.ofWorkspace(workspaceId, target)) {
      // The reading is stored. Should this fail, the scheduler takes the watch's turn.
      await checkWatchNow(id, context).catch(() => {});
    }
    return result;
  },
});
