import { randomBytes } from "node:crypto";

const PREFIX = "apk_";
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

export function newWorkspaceKey(): string {
  return PREFIX + randomBytes(24).toString("hex");
}

/** Tells a workspace's key from a watch's token, or from a token that is meant for a proxy in front. */
export function isWorkspaceKey(token: string): boolean {
  return token.startsWith(PREFIX);
}

/** The key within what was pasted, which may come with quotes, spaces or `AGENTPRINT_KEY=`. */
export function findWorkspaceKey(pasted: string): string | null {
  return new RegExp(`${PREFIX}\\w+`).exec(pasted)?.[0] ?? null;
}

export interface WorkspaceCookie {
  name: string;
  httpOnly: true;
  sameSite: "lax";
  secure: boolean;
  path: "/";
  maxAge: number;
}

/** The cookie that holds the key. It is Lax, so that the link in an alert opens a private page. */
export function workspaceCookie(publicUrl: string): WorkspaceCookie {
  const secure = publicUrl.startsWith("https:");
  // The prefix keeps a neighbouring subdomain from planting a key of its own.
  const name = `${secure ? "__Host-" : ""}agentprint-workspace`;
  return { name, httpOnly: true, sameSite: "lax", secure, path: "/", maxAge: COOKIE_SECONDS };
}
