import type { Credential } from "@/lib/workspace/credential";
import type { PrismaClient } from "./generated/client";
import { SecretKey } from "./secret-key";
import type { WatchSecrets } from "./watch-secrets";

/** The issuer repeats `state`. `browserKey` is in a cookie of the browser that began the sign-in. */
interface SignInKeys {
  state: string;
  browserKey: string;
}

/** What the replicas share of OAuth: sign-ins under way, and who is refreshing a watch's login. */
export class Logins {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly secrets: WatchSecrets,
  ) {}

  /** It is encrypted with the browser's key, so neither another browser nor the database's reader can use it. */
  async keepSignIn({ state, browserKey }: SignInKeys, signIn: object, expiresAt: Date): Promise<void> {
    const key = new SecretKey(browserKey);
    const encrypted = key.encrypt(JSON.stringify(signIn), state);
    await this.prisma.signIn.createMany({ data: { id: key.hash("sign-in", state), encrypted, expiresAt } });
  }

  /** A sign-in can be taken once. */
  async takeSignIn<T>({ state, browserKey }: SignInKeys, now: Date): Promise<T | null> {
    const key = new SecretKey(browserKey);
    const where = { id: key.hash("sign-in", state), expiresAt: { gt: now } };
    const row = await this.prisma.signIn.findFirst({ where });
    if (!row || (await this.prisma.signIn.deleteMany({ where })).count === 0) return null;
    return JSON.parse(key.decrypt(row.encrypted, state) ?? "null");
  }

  async clearExpired(now: Date): Promise<void> {
    await this.prisma.signIn.deleteMany({ where: { expiresAt: { lte: now } } });
  }

  /**
   * Takes the right to refresh a watch's login until `leaseEnd`, and gives the credential as it is now.
   * Null while another has that right, or if the watch is gone.
   */
  async claimRefresh(id: string, now: Date, leaseEnd: Date): Promise<{ credential: string | null } | null> {
    const [row] = await this.prisma.watch.updateManyAndReturn({
      where: { id, OR: [{ refreshingUntil: null }, { refreshingUntil: { lte: now } }] },
      data: { refreshingUntil: leaseEnd },
      select: { credential: true },
    });
    return row ?? null;
  }

  /** A sign-in made meanwhile has ended the lease, so its credential is not overwritten. */
  async endRefresh(id: string, leaseEnd: Date, renewed?: Credential): Promise<void> {
    const credential = renewed && this.secrets.encrypt(id, "credential", JSON.stringify(renewed));
    await this.prisma.watch.updateMany({
      where: { id, refreshingUntil: leaseEnd },
      data: { credential, refreshingUntil: null },
    });
  }
}
