import path from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("the defaults, which an empty variable leaves in place", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    database: { dataDir: path.resolve(".agentprint") },
    allowHosts: [],
    trustedProxies: [],
    rateLimit: 30,
    cooldownSeconds: 5,
    watchLimits: { minSeconds: 300 },
  });
});

test("lists and URLs are read as people type them", () => {
  const settings = readSettings({
    AGENTPRINT_ALLOW_HOSTS: " localhost, 10.0.0.0/8,",
    AGENTPRINT_PUBLIC_URL: "https://Check.example/ ",
  });
  expect(settings).toMatchObject({
    allowHosts: ["localhost", "10.0.0.0/8"],
    publicUrl: "https://check.example",
  });
});

test.each([
  ["PORT", "eighty"],
  ["AGENTPRINT_RATE_LIMIT", "-1"],
  ["AGENTPRINT_ALLOW_HOSTS", "*"],
  ["AGENTPRINT_TRUSTED_PROXIES", "proxy.example"],
  ["AGENTPRINT_PUBLIC_URL", "check.example"],
  ["DATABASE_URL", "mysql://db"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: `));
});
