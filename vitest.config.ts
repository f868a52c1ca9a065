import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["node_modules", "dist", ".next"],
    // The library honours a developer's proxy, which cannot reach the tests' loopback servers.
    env: { no_proxy: "*" },
    testTimeout: 90_000,
    hookTimeout: 120_000,
  },
});
