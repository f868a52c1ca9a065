import { randomBytes } from "node:crypto";
import { cookies } from "next/headers";
import { publicUrl } from "@/app/service";
import { SIGN_IN_SECONDS } from "@/lib/login/client";
import { type WorkspaceCookie, workspaceCookie } from "@/lib/workspace/key";

/** As guarded as the workspace's cookie. Being Lax, it comes back with the issuer's redirect. */
function signInCookie(): WorkspaceCookie {
  const cookie = workspaceCookie(publicUrl());
  return { ...cookie, name: cookie.name.replace("workspace", "sign-in"), maxAge: SIGN_IN_SECONDS };
}

/** The secret that ties this browser's sign-ins to it. A browser with none gets a new one, which opens nothing. */
export async function browserKey(): Promise<string> {
  const kept = (await cookies()).get(signInCookie().name)?.value ?? "";
  return /^[\da-f]{64}$/.test(kept) ? kept : randomBytes(32).toString("hex");
}

export async function keepBrowserKey(value: string): Promise<void> {
  (await cookies()).set({ ...signInCookie(), value });
}
