import path from "node:path";
import proxyAddr from "proxy-addr";
import * as z from "zod";
import { MIB } from "@/lib/core/limits";
import { AllowList } from "@/lib/net/address-policy";
import type { DatabaseLocation } from "@/lib/store/database";

const count = (fallback: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number("must be a number").int().min(0).default(fallback);
const port = z.coerce.number("must be a number").int().min(0).max(65_535);
const secretKey = z.string().min(32, "must be at least 32 characters. Make one with: openssl rand -hex 32");
const baseUrl = z
  .url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://" })
  .transform((url) => new URL(url).href.replace(/\/+$/, ""));

/** A comma-separated list. `validate` throws on an entry that it cannot use. */
function list(validate: (entries: string[]) => unknown): z.ZodType<string[], string | undefined> {
  return z
    .string()
    .default("")
    .transform((text, context) => {
      const entries = text.split(/[\s,]+/).filter(Boolean);
      try {
        validate(entries);
      } catch (error) {
        context.addIssue((error as Error).message);
      }
      return entries;
    });
}

const environmentSchema = z
  .object({
    PORT: port.default(3000),
    AGENTPRINT_HOST: z.string().default("127.0.0.1"),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must start with postgres:// or postgresql://")
      .optional(),
    AGENTPRINT_DATA_DIR: z.string().default(".agentprint"),
    AGENTPRINT_SECRET_KEY: secretKey.optional(),
    AGENTPRINT_OLD_SECRET_KEY: secretKey.optional(),
    AGENTPRINT_PUBLIC_URL: baseUrl.optional(),
    AGENTPRINT_ALLOW_HOSTS: list((entries) => new AllowList(entries)),
    AGENTPRINT_TRUSTED_PROXIES: list((entries) => proxyAddr.compile(entries)),
    AGENTPRINT_RATE_LIMIT: count(30),
    AGENTPRINT_HOST_RATE_LIMIT: count(120),
    AGENTPRINT_MAX_CHECKS: z.coerce.number("must be a number").int().min(1).default(128),
    AGENTPRINT_STORAGE_MIB_PER_HOUR: count(64),
    AGENTPRINT_COOLDOWN_SECONDS: z.coerce.number("must be a number").min(0).default(5),
    AGENTPRINT_MIN_WATCH_SECONDS: z.coerce.number("must be a number").int().min(1).default(300),
    AGENTPRINT_MAX_WATCHES: count(2000),
    AGENTPRINT_MAX_WATCHES_PER_CLIENT: count(20),
    AGENTPRINT_MAX_WORKSPACES_PER_CLIENT: count(50),
    AGENTPRINT_MAX_WORKSPACE_TARGETS: count(100),
    AGENTPRINT_MAX_WORKSPACE_MIB: count(256),
    AGENTPRINT_IDPROVA_REGISTRY: baseUrl.optional(),
    AGENTPRINT_RETENTION_DAYS: count(0),
    AGENTPRINT_METRICS_PORT: port.optional(),
    AGENTPRINT_METRICS_HOST: z.string().default("127.0.0.1"),
    AGENTPRINT_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.AGENTPRINT_HOST,
    database: (env.DATABASE_URL
      ? { url: env.DATABASE_URL }
      : { dataDir: path.resolve(env.AGENTPRINT_DATA_DIR) }) as DatabaseLocation,
    secretKeys: { current: env.AGENTPRINT_SECRET_KEY, old: env.AGENTPRINT_OLD_SECRET_KEY },
    publicUrl: env.AGENTPRINT_PUBLIC_URL,
    allowHosts: env.AGENTPRINT_ALLOW_HOSTS,
    trustedProxies: env.AGENTPRINT_TRUSTED_PROXIES,
    rateLimit: env.AGENTPRINT_RATE_LIMIT,
    hostRateLimit: env.AGENTPRINT_HOST_RATE_LIMIT,
    maxChecks: env.AGENTPRINT_MAX_CHECKS,
    storageMibPerHour: env.AGENTPRINT_STORAGE_MIB_PER_HOUR,
    cooldownSeconds: env.AGENTPRINT_COOLDOWN_SECONDS,
    watchLimits: {
      minSeconds: env.AGENTPRINT_MIN_WATCH_SECONDS,
      perClient: env.AGENTPRINT_MAX_WATCHES_PER_CLIENT,
      inAll: env.AGENTPRINT_MAX_WATCHES,
    },
    workspaceLimits: {
      perClient: env.AGENTPRINT_MAX_WORKSPACES_PER_CLIENT,
      targets: env.AGENTPRINT_MAX_WORKSPACE_TARGETS,
      bytes: env.AGENTPRINT_MAX_WORKSPACE_MIB * MIB,
    },
    idprovaRegistry: env.AGENTPRINT_IDPROVA_REGISTRY,
    retentionDays: env.AGENTPRINT_RETENTION_DAYS,
    metrics:
      env.AGENTPRINT_METRICS_PORT === undefined
        ? null
        : { port: env.AGENTPRINT_METRICS_PORT, host: env.AGENTPRINT_METRICS_HOST },
    logLevel: env.AGENTPRINT_LOG_LEVEL,
  }));

export type Settings = z.output<typeof environmentSchema>;

/** Validates every setting at once. An empty variable counts as unset. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new Error(
    parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join("\n"),
  );
}
