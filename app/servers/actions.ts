"use server";

import { finish, finishWithNotice } from "@/app/_shared/finish";
import { fieldText } from "@/app/_shared/form";
import { call, currentCaller } from "@/app/service";
import type { FormAnswer } from "@/components/ui/action-form";
import { invalidRequest } from "@/lib/core/problem";
import { findWorkspaceKey } from "@/lib/workspace/key";
import { ensureWorkspace, setWorkspaceCookie, unshownKey } from "./session";

export async function takeNewKey(): Promise<string | null> {
  return unshownKey();
}

export async function createWorkspace(): Promise<FormAnswer> {
  const problem = await ensureWorkspace();
  return finish(problem ? { ok: false, problem } : { ok: true, value: null });
}

export async function openWorkspace(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const bearerKey = findWorkspaceKey(fieldText(form, "key"));
  if (!bearerKey)
    return { problem: invalidRequest("That is not a workspace's key. A key starts with apk_.").details() };
  const answer = await call("markKeyShown", {}, { caller: { ...(await currentCaller()), bearerKey } });
  if (answer.ok) await setWorkspaceCookie(bearerKey);
  return finish(answer);
}

export async function closeWorkspace(): Promise<FormAnswer> {
  await setWorkspaceCookie(null);
  return {};
}

export async function replaceKey(): Promise<FormAnswer> {
  const answer = await call("replaceWorkspaceKey", { showLater: true });
  if (answer.ok) await setWorkspaceCookie(answer.value.key);
  return finish(answer, { confirmation: "The new key is at the top of this page." });
}

export async function deleteWorkspace(): Promise<FormAnswer> {
  const answer = await call("deleteWorkspace", {});
  if (answer.ok) await setWorkspaceCookie(null);
  return finishWithNotice(answer, "The workspace is deleted, with all that it held.");
}

export async function shareServer(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const shared = fieldText(form, "intent") === "share";
  return finish(await call("shareTarget", { id: fieldText(form, "id"), shared }));
}

export async function deleteServer(_previous: FormAnswer, form: FormData): Promise<FormAnswer> {
  const answer = await call("deleteTarget", { id: fieldText(form, "id") });
  return finishWithNotice(answer, "The server is deleted, with its history, watches and credentials.");
}
