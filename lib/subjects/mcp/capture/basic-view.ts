import * as z from "zod";
import { isProblem } from "@/lib/core/problem";
import { sameJson } from "@/lib/drift/equality";
import { asObject, isObject, type Json, type JsonObject } from "@/lib/json/value";
import { basicHashOf } from "../snapshot";
import { HOST_CAPABILITIES } from "./client-role";
import type { BasicView, McpCapture } from "./types";

// Release 0.1.0 declared no client capabilities, and servers may show such a client other tools. To compare
// like with like, a server that has a record from that release is read a second time in the same way.

const memorySchema = z.object({
  /** False once both views are known to be the same. The release's own memory lacks it. */
  needsBasicView: z.boolean().default(true),
  /** The record's hash. A first reading that has it needs no second. */
  basicHash: z.string().optional(),
});

/** Reads a server as a real host sees it and, where `memory` shows a record of release 0.1.0, as that did. */
export async function readWithBasicView(
  memory: Json | undefined,
  read: (capabilities: JsonObject) => Promise<McpCapture>,
): Promise<McpCapture> {
  const capture = await read(HOST_CAPABILITIES);
  const remember = (needsBasicView: boolean, basicView?: BasicView): McpCapture => ({
    ...capture,
    ...(basicView && { basicView }),
    memory: isObject(capture.memory) ? { ...capture.memory, needsBasicView } : null,
  });
  const known = memorySchema.safeParse(asObject(memory)).data;
  if (!known?.needsBasicView) return remember(false);
  const full = viewOf(capture);
  if (!full) return remember(true);
  if (known.basicHash !== undefined && known.basicHash === basicHashOf(full)) return remember(false);

  const basic = await read({}).then(viewOf, (error: unknown) => {
    if (!isProblem(error)) throw error;
  });
  // Without it the record is compared with the host's view, which can show a change too many but hides none.
  if (!basic) return remember(true);
  return sameJson(basic, full) ? remember(false) : remember(true, basic);
}

function viewOf({ tools, prompts, instructions }: McpCapture): BasicView | undefined {
  if (!tools.complete || !prompts.complete) return undefined;
  return { tools: tools.items.toSorted(), prompts: prompts.items.toSorted(), instructions };
}
