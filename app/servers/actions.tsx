"use server";

import type { ReactNode } from "react";
import { finish, finishWithNotice } from "@/app/_shared/finish";
import { fieldText } from "@/app/_shared/form";
import { call, currentCaller } from "@/app/service";
import { ProblemNotice } from "@/components/ui/notice";
import { invalidRequest } from "@/lib/core/problem";
import { findWorkspaceKey } from "@/lib/workspace/key";
import { ensureWorkspace, setWorkspaceCookie, unshownKey } from "./session";

export async function takeNewKey(): Promise<string | null> {
  return unshownKey();
}

export async function createWorkspace(): Promise<ReactNode> {
  const problem = await ensureWorkspace();
  return finish(problem ? { ok: false, problem } : { ok: true, value: null });
}

export async function openWorkspace(_previous: ReactNode, form: FormData): Promise<ReactNode> {
  const bearerKey = findWorkspaceKey(fieldText(form, "key"));
  if (!bearerKey)
    return (
      <ProblemNotice
        problem={invalidRequest("That is not a workspace's key. A key starts with apk_.").details()}
      />
    );
  const answer = await call("markKeyShown", {}, { caller: { ...(await currentCaller()), bearerKey } });
  if (answer.ok) await setWorkspaceCookie(bearerKey);
  return finish(answer);
}

export async function closeWorkspace(): Promise<ReactNode> {
  await setWorkspaceCookie(null);
  return null;
}

export async function replaceKey(): Promise<ReactNode> {
  const answer = await call("replaceWorkspaceKey", { showLater: true });
  if (answer.ok) await setWorkspaceCookie(answer.value.key);
  return finish(answer, <p className="text-[13px]">The new key is at the top of this page.</p>);
}

export async function deleteWorkspace(): Promise<ReactNode> {
  const answer = await call("deleteWorkspace", {});
  if (answer.ok) await setWorkspaceCookie(null);
  return finishWithNotice(answer, "The workspace is deleted, with all that it held.");
}

export async function shareServer(_previous: ReactNode, form: FormData): Promise<ReactNode> {
  const shared = fieldText(form, "intent") === "share";
  return finish(await call("shareTarget", { id: fieldText(form, "id"), shared }));
}

export async function deleteServer(_previous: ReactNode, form: FormData): Promise<ReactNode> {
  const answer = await call("deleteTarget", { id: fieldText(form, "id") });
  return finishWithNotice(answer, "The server is deleted, with its history, watches and credentials.");
}
