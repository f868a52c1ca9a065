import { remoteInput } from "@/lib/check/input";
import { invalidRequest } from "@/lib/core/problem";
import { HIDDEN, hideSecrets } from "@/lib/core/secrets";
import type { TargetRef } from "@/lib/store/observation";
import { loadSubject, SUBJECTS, type SubjectKind } from "@/lib/subjects";
import { type Credential, credentialKind } from "@/lib/workspace/credential";
import { type Context, requireStore } from "../operation";
import { currentWorkspace, HOW_TO_OPEN, locateTarget, privateTarget } from "../workspace/scope";
import { type Probe, probe } from "./probe";

/** Which history a watch follows, and what it must keep in order to read the target. */
export interface Watched {
  target: TargetRef;
  credential: Credential;
}

/** `target` is an address, or the id or name of a private target. Anything with a credential is private. */
export async function resolveWatched(
  { kind, target: input, private: wantsPrivate }: { kind: SubjectKind; target: string; private?: boolean },
  given: Omit<Credential, "url">,
  context: Context,
): Promise<Watched> {
  const located = await locateTarget(kind, input, context);
  const hasCredential = credentialKind(given) !== null;
  if (hasCredential && (located.private?.selfReported || !SUBJECTS[kind].takesHeaders))
    throw invalidRequest("headers: no headers are ever sent to a target of this kind.");
  if (located.private?.selfReported) return { target: located, credential: {} };

  const byId = located.private?.id === input.trim();
  if (byId && located.address.includes(HIDDEN))
    throw invalidRequest("target: give the whole URL. The credential within it was not kept.");
  const subject = await loadSubject(kind);
  const parsed = subject.parseTarget(byId ? located.address : input);
  const { secrets, privateReason } = remoteInput(subject, parsed, given.headers);
  const isPrivate = byId || (wantsPrivate ?? Boolean(located.private));
  if (!isPrivate && !hasCredential && privateReason === null)
    return { target: { kind, address: parsed.address }, credential: {} };

  const workspaceId = await currentWorkspace(context);
  if (!workspaceId)
    throw invalidRequest(`A watch that is private, or keeps a credential, needs a workspace. ${HOW_TO_OPEN}`);
  const { address } = parsed;
  const target = await privateTarget(
    { workspaceId, kind, address, shown: hideSecrets(address, secrets) },
    context,
  );
  const credential = target.address === address ? given : { ...given, url: address };
  if (credentialKind(credential)) requireStore(context).watchSecrets.assertCanKeepCredential();
  return { target, credential };
}

/** A credential that the target refuses is not kept: a watch with it could never see anything. */
export async function probeFirst({ target, credential }: Watched, context: Context): Promise<Probe> {
  const found = await probe(target, credential, context);
  if (!found.comparable && found.needsLogin && credentialKind(credential))
    throw invalidRequest("The server refused this credential and asks for a login, so it was not kept.");
  return found;
}
