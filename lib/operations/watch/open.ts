import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import type { Watch } from "@/lib/store/watches";
import { type Context, requireStore } from "../operation";
import { currentWorkspace } from "../workspace/scope";

export const watchAccessSchema = z.object({ id: z.string(), token: z.string().default("") });
export type WatchAccess = z.infer<typeof watchAccessSchema>;

/** The watch, if the caller has its token or its workspace. */
export async function openWatch({ id, token }: WatchAccess, context: Context): Promise<Watch> {
  const workspaceId = await currentWorkspace(context);
  if (token === "" && workspaceId === null)
    throw new Problem(
      "UNAUTHORIZED",
      "Send the watch's token, or its workspace's key, as Authorization: Bearer <token>.",
    );
  const watch =
    /^[\da-f]{32}$/.test(id) && (await requireStore(context).watches.open(id, token, workspaceId));
  if (!watch)
    throw new Problem(
      "NOT_FOUND",
      "There is no watch with that id that you can open. It may have been deleted.",
    );
  return watch;
}
