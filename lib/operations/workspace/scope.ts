import { Problem } from "@/lib/core/problem";
import { type PrivateRef, privateTargetId, type TargetRef } from "@/lib/store/observation";
import { loadSubject, type SubjectKind } from "@/lib/subjects";
import { type Context, requireStore } from "../operation";

export const HOW_TO_OPEN = "Send its key as Authorization: Bearer <key>. POST /api/v1/workspaces makes one.";

const TARGET_ID = /^[\da-f]{64}$/;

export async function currentWorkspace({ workspaces }: Context): Promise<string | null> {
  return (await workspaces?.current()) ?? null;
}

export async function requireWorkspace(context: Context): Promise<string> {
  const id = await currentWorkspace(context);
  if (!id) throw new Problem("UNAUTHORIZED", `This needs a workspace. ${HOW_TO_OPEN}`);
  return id;
}

/** The same context, for work that the service does on a workspace's behalf. */
export function asWorkspace(workspaceId: string | null, context: Context): Context {
  const { workspaces } = context;
  return { ...context, workspaces: workspaces && { ...workspaces, current: async () => workspaceId } };
}

interface PrivateAddress {
  workspaceId: string;
  kind: SubjectKind;
  /** The whole address, or the name of a self-reported target. */
  address: string;
  /** The same with its credentials blanked, which is all that is stored. */
  shown: string;
  selfReported?: boolean;
}

/** The workspace's target at this address, whether or not it has a history yet. */
export async function privateTarget(
  { workspaceId, kind, address, shown, selfReported = false }: PrivateAddress,
  context: Context,
): Promise<PrivateRef> {
  const id = privateTargetId(workspaceId, kind, address);
  const stored = await requireStore(context).workspaces.findTarget(workspaceId, [id]);
  return stored ?? { kind, address: shown, private: { workspaceId, id, selfReported, shareId: null } };
}

export async function commonTarget(kind: SubjectKind, input: string): Promise<TargetRef> {
  return { kind, address: (await loadSubject(kind)).parseTarget(input).address };
}

/** The caller's private target with this id, name or address. Failing that, the one in the common history. */
export async function locateTarget(kind: SubjectKind, input: string, context: Context): Promise<TargetRef> {
  const workspaceId = await currentWorkspace(context);
  if (!workspaceId) return commonTarget(kind, input);
  const { workspaces } = requireStore(context);
  const typed = input.trim();
  const ids = [privateTargetId(workspaceId, kind, typed), ...(TARGET_ID.test(typed) ? [typed] : [])];
  const named = await workspaces.findTarget(workspaceId, ids);
  if (named?.kind === kind) return named;
  const common = await commonTarget(kind, input);
  const addressed = await workspaces.findTarget(workspaceId, [
    privateTargetId(workspaceId, kind, common.address),
  ]);
  return addressed ?? common;
}

export async function requireOwnTarget(id: string, context: Context): Promise<PrivateRef> {
  const workspaceId = await requireWorkspace(context);
  const target = TARGET_ID.test(id) && (await requireStore(context).workspaces.findTarget(workspaceId, [id]));
  if (!target) throw new Problem("NOT_FOUND", "Your workspace has no private server with that id.");
  return target;
}
