import { Problem } from "@/lib/core/problem";
import { fromJsonBytes, jsonBytes } from "@/lib/json/bytes";
import { sha256Hex } from "@/lib/json/digest";
import type { PrismaClient } from "./generated/client";

const CHAIN_CAPS = { perClient: 100, perRoot: 1000 } as const;
const REGISTRATION_LOCK = 72707370;

interface ChainRegistration {
  digest: string;
  root: string;
  leaf: string;
  tokens: string[];
  expiresAt: Date;
  client: string;
}

/** The delegation chains that callers asked to have kept. */
export class Chains {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly caps: { perClient: number; perRoot: number } = CHAIN_CAPS,
  ) {}

  /** Registering a chain again changes nothing. At a cap the new chain is refused, so none is ever displaced. */
  async register(
    { digest, root, leaf, tokens, expiresAt, client }: ChainRegistration,
    now: Date = new Date(),
  ): Promise<void> {
    const keys = { rootKey: sha256Hex(root), leafKey: sha256Hex(leaf), clientKey: sha256Hex(client) };
    await this.clearExpired(now);
    await this.prisma.$transaction(
      async (transaction) => {
        const chains = transaction.registeredChain;
        await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${REGISTRATION_LOCK})`;
        if (await chains.count({ where: { digest } })) return;
        if ((await chains.count({ where: { clientKey: keys.clientKey } })) >= this.caps.perClient) {
          throw full(`This client has ${this.caps.perClient} registered chains`);
        }
        if ((await chains.count({ where: { rootKey: keys.rootKey } })) >= this.caps.perRoot) {
          throw full(`This root has ${this.caps.perRoot} registered chains`);
        }
        await chains.createMany({ data: { digest, ...keys, tokens: jsonBytes(tokens), expiresAt } });
      },
      { maxWait: 20_000, timeout: 20_000 },
    );
  }

  /** The tokens of each unexpired chain from `root` to `leaf`, longest-lived first. */
  async find(root: string, leaf: string, now: Date): Promise<string[][]> {
    const rows = await this.prisma.registeredChain.findMany({
      where: { rootKey: sha256Hex(root), leafKey: sha256Hex(leaf), expiresAt: { gt: now } },
      orderBy: [{ expiresAt: "desc" }, { digest: "asc" }],
      select: { tokens: true },
    });
    return rows.map(({ tokens }) => fromJsonBytes<string[]>(tokens));
  }

  async clearExpired(now: Date): Promise<void> {
    await this.prisma.registeredChain.deleteMany({ where: { expiresAt: { lte: now } } });
  }
}

function full(reason: string): Problem {
  const detail = `${reason}, which is the limit. Try again when one of them has expired.`;
  return new Problem("RATE_LIMITED", detail, { retryAfterSeconds: 3600 });
}
