import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { sha256Hex } from "@/lib/json/digest";
import type { Database } from "./database";

/** Spends from a key's allowance. Answers 0 when that was within it, else the seconds until it renews. */
export type Quota = (key: string, amount?: number) => Promise<number>;

export interface QuotaOptions {
  name: string;
  /** 0 is no limit. */
  amount: number;
  seconds: number;
}

/** Replicas share a quota through PostgreSQL. While that is away, each counts for itself. */
export function createQuota(database: Database, { name, amount, seconds }: QuotaOptions): Quota {
  if (amount === 0) return async () => 0;
  const options = { keyPrefix: name, points: amount, duration: seconds };
  const local = new RateLimiterMemory(options);
  const limiter = database.embedded
    ? local
    : new RateLimiterPostgres({
        ...options,
        storeClient: {
          query: ({ text, values }: { text: string; values: unknown[] }) => database.query(text, values),
        },
        storeType: "pool",
        tableName: "RateLimit",
        tableCreated: true,
        inMemoryBlockOnConsumed: amount + 1,
        insuranceLimiter: local,
      });
  return async (key, spent = 1) => {
    try {
      await limiter.consume(sha256Hex(key), spent);
      return 0;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      throw refusal;
    }
  };
}
