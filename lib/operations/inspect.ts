import { noBaseline } from "@/lib/check/baseline";
import { check } from "@/lib/check/check";
import { type CheckInput, documentInput, remoteInput } from "@/lib/check/input";
import type { Provenance } from "@/lib/check/provenance";
import { hideSecrets } from "@/lib/core/secrets";
import type { Verdict } from "@/lib/core/shapes";
import type { PrivateRef } from "@/lib/store/observation";
import { loadSubject } from "@/lib/subjects";
import type { GivenDocument, SubjectOf, Visit } from "@/lib/subjects/subject";
import { type Context, requireStore } from "./operation";
import { checkAndStore } from "./stored-check";
import { asWorkspace, currentWorkspace, privateTarget } from "./workspace/scope";

interface InspectOptions {
  /** The caller's own request headers. They make the check private. */
  credentials?: Record<string, string>;
  privateReason?: string;
  /** Where the observation cannot be stored, fail with the reason instead of giving an unstored result. */
  mustStore?: boolean;
}

/** Checks a target of any kind. A public one goes to the common history, a private one to the caller's workspace, if any. */
export async function inspect<Result extends Verdict>(
  subject: SubjectOf<Result>,
  address: string,
  context: Context,
  { credentials, privateReason, mustStore = false }: InspectOptions = {},
): Promise<Result & Provenance> {
  const target = subject.parseTarget(address);
  const remote = remoteInput(subject, target, credentials);
  const input: CheckInput = { ...remote, privateReason: remote.privateReason ?? privateReason ?? null };
  const { store } = context;
  const workspaceId = store && input.privateReason !== null ? await currentWorkspace(context) : null;
  if (workspaceId) {
    const shown = hideSecrets(target.address, input.secrets);
    const ref = await privateTarget(
      { workspaceId, kind: subject.kind, address: target.address, shown },
      context,
    );
    return checkInWorkspace(subject, input, ref, context, mustStore);
  }
  if (!store || input.privateReason !== null) {
    const reason = input.privateReason
      ? "A private check is neither stored nor compared."
      : "There is no earlier observation here to compare with.";
    return (await check(subject, input, noBaseline(reason), context)).result;
  }

  // What a public target points to is stored too. What a private one points to is as private as it is.
  // This result goes to the common history, so nothing that it quotes may come from the caller's workspace.
  const anonymous = asWorkspace(null, context);
  const follow: Visit["follow"] = async (kind, followed) =>
    inspect(await loadSubject(kind), followed, { ...anonymous, progress: () => {} });
  const ref = { kind: subject.kind, address: target.address };
  return checkAndStore(subject, input, { ref, store, mustStore, context: { ...anonymous, follow } });
}

/** Compares a private target with its history in a workspace, and stores it there. */
export function checkInWorkspace<Result extends Verdict>(
  subject: SubjectOf<Result>,
  input: CheckInput,
  ref: PrivateRef,
  context: Context,
  mustStore: boolean,
): Promise<Result & Provenance> {
  const store = requireStore(context);
  const admitBytes = async (bytes: number): Promise<void> => {
    if (context.workspaces) await store.workspaces.assertRoom(ref, bytes, context.workspaces.limits);
    await context.admitBytes?.(bytes);
  };
  // With no cooldown, a check is never answered with what other credentials saw.
  const own = { ...context, admitBytes, cooldownSeconds: 0 };
  return checkAndStore(subject, input, { ref, store, mustStore, context: own });
}

/** Checks a pasted tool list, card or DID document. Nothing is stored. */
export async function analyse<Result extends Verdict>(
  subject: SubjectOf<Result>,
  document: GivenDocument,
  context: Context,
): Promise<Result & Provenance> {
  const baseline = noBaseline("Pasted input has no history to compare with.");
  return (await check(subject, documentInput(subject, document), baseline, context)).result;
}
