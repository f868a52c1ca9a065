import pino from "pino";
import type { Net } from "@/lib/net/types";
import { Service } from "@/lib/server/service";
import { readSettings } from "@/lib/server/settings";
import { openStore } from "@/lib/store/store";
import { createDatabase, hasPostgres } from "./databases";
import { loopbackNet } from "./loopback";

export const PUBLIC_URL = "https://agentprint.example";
export const SECRET_KEY = "0123456789abcdef".repeat(4);

interface Options {
  /** Settings, by their variable names. The rate limit and the cooldown are off unless given. */
  env?: Record<string, string>;
  net?: Net;
  now?: () => Date;
  /** Default: PostgreSQL where there is one, as it starts far faster. */
  database?: "pglite" | "postgres";
  /** SQL that the database starts with, before it is migrated. */
  dump?: string;
}

/** The whole service but for Next, on a database of its own. Start one for a file, not for each test. */
export async function startService({
  env,
  net,
  now,
  dump,
  database = hasPostgres ? "postgres" : "pglite",
}: Options = {}) {
  const { location, drop } = await createDatabase(database, dump);
  const store = await openStore(
    location,
    readSettings({ AGENTPRINT_SECRET_KEY: SECRET_KEY, ...env }).secretKeys,
  );
  const parts = {
    store,
    net: net ?? (await loopbackNet()),
    now,
    publicUrl: PUBLIC_URL,
    log: pino({ level: "error" }),
  };

  /** Another service on the same store, with other settings. */
  function withSettings(overrides: Record<string, string> = {}) {
    const off = {
      AGENTPRINT_RATE_LIMIT: "0",
      AGENTPRINT_HOST_RATE_LIMIT: "0",
      AGENTPRINT_COOLDOWN_SECONDS: "0",
    };
    const service = new Service({ ...parts, settings: readSettings({ ...off, ...env, ...overrides }) });
    async function send(
      path: string,
      init: RequestInit = {},
      caller = { client: "192.0.2.1", crossSite: false },
    ) {
      const response = await service.handle(new Request(PUBLIC_URL + path, init), caller);
      const text = await response.text();
      const body = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : text;
      return { status: response.status, headers: response.headers, body };
    }
    return {
      service,
      send,
      /** Sends requests with this workspace key or watch token. */
      as: (token: string) => (method: string, path: string, body?: unknown) =>
        send(path, { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) }),
      get: (path: string, query: Record<string, string> = {}) =>
        send(`${path}?${new URLSearchParams(query)}`),
      /** A string is sent as it is; anything else as JSON. */
      post: (path: string, body: unknown, headers: Record<string, string> = {}) =>
        send(path, {
          method: "POST",
          headers: { "content-type": "application/json", ...headers },
          body: typeof body === "string" ? body : JSON.stringify(body),
        }),
    };
  }

  async function close() {
    await parts.net.close();
    await store.close();
    await drop();
  }
  return { ...withSettings(), withSettings, store, location, close };
}
