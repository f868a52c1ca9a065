import { Problem } from "@/lib/core/problem";
import type { Credential } from "@/lib/workspace/credential";
import type { PrismaClient, Watch } from "./generated/client";
import { ENCRYPTED_PREFIX, type SecretKey } from "./secret-key";

const COLUMNS = ["webhookUrl", "webhookSecret", "credential"] as const;
type Column = (typeof COLUMNS)[number];

const KEY_CHANGED = "The service's secret key has changed, so what this watch keeps cannot be decrypted.";

/** Encrypts and decrypts the secret columns of watches. Without a key, webhooks are stored as they are. */
export class WatchSecrets {
  constructor(private readonly key: SecretKey | null) {}

  assertCanKeepCredential(): void {
    if (this.key) return;
    throw new Problem(
      "INVALID_REQUEST",
      "This service cannot keep a credential, because its operator has not set AGENTPRINT_SECRET_KEY to encrypt it with.",
    );
  }

  encrypt(watchId: string, column: Column, text: string): string {
    if (column === "credential") this.assertCanKeepCredential();
    return this.key?.encrypt(text, `${watchId} ${column}`) ?? text;
  }

  /** Null when the key that encrypted it is gone. */
  tryDecrypt(watchId: string, column: Column, stored: string): string | null {
    if (!stored.startsWith(ENCRYPTED_PREFIX)) return stored;
    return this.key?.decrypt(stored, `${watchId} ${column}`) ?? null;
  }

  decrypt(watchId: string, column: Exclude<Column, "credential">, stored: string): string {
    const text = this.tryDecrypt(watchId, column, stored);
    if (text !== null) return text;
    throw new Problem("INVALID_REQUEST", `${KEY_CHANGED} Enter the webhook again, with a new secret.`);
  }

  tryCredentialOf({ id, credential }: Pick<Watch, "id" | "credential">): Credential | null {
    return credential === null ? {} : JSON.parse(this.tryDecrypt(id, "credential", credential) ?? "null");
  }

  credentialOf(watch: Pick<Watch, "id" | "credential">): Credential {
    const credential = this.tryCredentialOf(watch);
    if (credential) return credential;
    throw new Problem("AUTH_REQUIRED", `${KEY_CHANGED} Enter the credential again.`);
  }

  /** Encrypts with the current key whatever was stored without one, or with an older one. */
  async encryptStored(prisma: PrismaClient): Promise<void> {
    if (!this.key) return;
    const outdated = { not: { startsWith: this.key.prefix } };
    for (const column of COLUMNS) {
      for (const row of await prisma.watch.findMany({ where: { [column]: outdated } })) {
        const text = this.tryDecrypt(row.id, column, row[column] ?? "");
        if (!text) continue;
        await prisma.watch.updateMany({
          // Another replica may have changed it meanwhile.
          where: { id: row.id, [column]: row[column] },
          data: { [column]: this.encrypt(row.id, column, text) },
        });
      }
    }
  }
}
