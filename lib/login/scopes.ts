import { invalidRequest } from "@/lib/core/problem";

const SCOPE = /^[!#-[\]-~]+$/;
const MORE_THAN_READING =
  /(^|[^a-z])(write|readwrite|create|update|edit|delete|manage|admin|execute|send|full|all)($|[^a-z])|\*/i;
const ABOUT_THE_USER = new Set(["profile", "email", "address", "phone"]);
export const OFFLINE_ACCESS = "offline_access";

/**
 * The fewest scopes that should let a client list. A challenge names just what its request needs. Resource
 * metadata lists all that the server has, so those that plainly grant more than reading are left out.
 */
export function fewestScopes(challenged: string | undefined, supported: string[] = []): string[] {
  const wanted =
    challenged?.match(/\S+/g) ??
    supported.filter((scope) => !MORE_THAN_READING.test(scope) && !ABOUT_THE_USER.has(scope));
  return [...new Set(wanted)].filter((scope) => SCOPE.test(scope) && scope !== OFFLINE_ACCESS);
}

/** Scopes as people type them: apart by spaces or commas. */
export function parseScopes(typed: string): string[] {
  const scopes = [...new Set(typed.match(/[^\s,]+/g))];
  if (scopes.every((scope) => SCOPE.test(scope))) return scopes;
  throw invalidRequest("A scope holds only ASCII characters, and no quotes or backslashes.");
}
