import { hideUrlSecrets } from "@/lib/core/secrets";

/** The command that signs in to a server, quoted so that it can be pasted into a shell. */
export function loginCommand(address: string, options: string[] = []): string {
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["agentprint", "login", hideUrlSecrets(address), ...options].map(quote).join(" ");
}
