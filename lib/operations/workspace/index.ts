import * as z from "zod";
import { invalidRequest } from "@/lib/core/problem";
import { newWorkspaceKey } from "@/lib/workspace/key";
import { revokeLogins } from "../login/revoke";
import { defineOperation, requireStore } from "../operation";
import { getWorkspace, getWorkspaceWatches } from "./list";
import { publishMcp } from "./publish";
import { requireOwnTarget, requireWorkspace } from "./scope";
import { getSharedTarget, shareTarget } from "./share";

const keyOptions = z.object({
  showLater: z
    .boolean()
    .default(false)
    .describe("For the pages, which show the key once it is in the cookie"),
});
const keySchema = z.object({ key: z.string().describe("Opens the workspace. Shown only this once.") });

const createWorkspace = defineOperation({
  summary: "Make a workspace",
  cost: "read",
  input: keyOptions,
  output: keySchema,
  async run({ showLater }, context) {
    const { client, workspaces } = context;
    if (!workspaces) throw invalidRequest("Only a running Agentprint service has workspaces.");
    const key = newWorkspaceKey();
    const workspace = { key, client, keyShown: !showLater, now: context.now() };
    await requireStore(context).workspaces.create(workspace, workspaces.limits);
    return { key };
  },
});

const replaceWorkspaceKey = defineOperation({
  summary: "Replace your workspace's key. The old one stops working",
  cost: "read",
  input: keyOptions,
  output: keySchema,
  async run({ showLater }, context) {
    const key = newWorkspaceKey();
    await requireStore(context).workspaces.replaceKey(await requireWorkspace(context), key, !showLater);
    return { key };
  },
});

const markKeyShown = defineOperation({
  summary: "Ask to show your workspace's key, which is granted once",
  cost: "read",
  input: z.object({}),
  output: z.boolean(),
  run: async (_input, context) =>
    requireStore(context).workspaces.markKeyShown(await requireWorkspace(context)),
});

const deleteWorkspace = defineOperation({
  summary: "Delete your workspace, with its histories, watches and credentials",
  cost: "read",
  input: z.object({}),
  output: z.null(),
  async run(_input, context) {
    const { workspaces, watches } = requireStore(context);
    const id = await requireWorkspace(context);
    const listed = await workspaces.targets(id);
    const watching = await watches.ofWorkspace(id);
    await workspaces.remove(id);
    for (const { target } of listed) context.onRecorded?.(target);
    await revokeLogins(watching, context);
    return null;
  },
});

const deleteTarget = defineOperation({
  summary: "Delete a private target, with its history, watches and credentials",
  cost: "read",
  input: z.object({ id: z.string() }),
  output: z.null(),
  async run({ id }, context) {
    const target = await requireOwnTarget(id, context);
    const { workspaces, watches } = requireStore(context);
    const watching = await watches.ofWorkspace(target.private.workspaceId, target);
    await workspaces.removeTarget(target);
    context.onRecorded?.(target);
    await revokeLogins(watching, context);
    return null;
  },
});

export const workspaceOperations = {
  createWorkspace,
  getWorkspace,
  getWorkspaceWatches,
  replaceWorkspaceKey,
  markKeyShown,
  deleteWorkspace,
  publishMcp,
  shareTarget,
  deleteTarget,
  getSharedTarget,
};
