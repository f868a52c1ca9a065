import { type LocalOptions, localContext } from "@/lib/check/local-context";
import { isProblem, Problem } from "@/lib/core/problem";
import { loginCommand } from "./command";
import { LoginFile } from "./file";
import { needsRefresh } from "./login";

/**
 * The access token of the login that is saved for this URL, or null if there is none. It is refreshed if it
 * is about to expire, or is the one that the server has just `refused`. A dead login throws `AUTH_REQUIRED`,
 * with the command to run.
 */
export async function savedAccessToken(
  address: string,
  { refused, allowHosts = [] }: Pick<LocalOptions, "allowHosts"> & { refused?: string } = {},
): Promise<string | null> {
  const file = LoginFile.existing(address);
  if (!file) return null;
  let command = loginCommand(address);
  try {
    const saved = await file.read();
    if (!needsRefresh(saved, new Date(), refused)) return saved.accessToken;
    command = loginCommand(address, saved.options);
    const { refresh } = await import("./tokens");
    return await file.withLock(async () => {
      const current = await file.read();
      // Another run may have refreshed it while this one waited.
      if (current.accessToken !== saved.accessToken) return current.accessToken;
      const { net } = await localContext([address], { allowHosts: [...allowHosts, ...current.allowHosts] });
      const renewed = await refresh(current, net).finally(net.close);
      await file.write({ ...current, ...renewed });
      return renewed.accessToken;
    });
  } catch (error) {
    if (!isProblem(error) || error.code !== "AUTH_REQUIRED") throw error;
    throw new Problem("AUTH_REQUIRED", `${error.message} To sign in again, run: ${command}`);
  }
}
