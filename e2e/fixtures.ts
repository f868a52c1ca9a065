import { test as base, expect } from "@playwright/test";
import { startSdkAgent } from "@/testing/a2a/sdk-server";
import { startApp } from "@/testing/app";
import { startAgentSite } from "@/testing/identity/site";
import { startSdkServer } from "@/testing/mcp/sdk-servers";
import { startReceiver } from "@/testing/receiver";

type Started<Start extends () => unknown> = Awaited<ReturnType<Start>>;

interface Listeners {
  server: Started<typeof startSdkServer>;
  agent: Started<typeof startSdkAgent>;
  site: Started<typeof startAgentSite>;
  receiver: Started<typeof startReceiver>;
}

/** A fixture that is started for each test that names it. */
function listener<Listener extends { close(): unknown }>(start: () => Promise<Listener>) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  return async ({}, use: (started: Listener) => Promise<void>) => {
    const started = await start();
    await use(started);
    await started.close();
  };
}

/** Every browser test gets the built app at `baseURL`, and fails on a page error or a refusal by the CSP. */
export const test = base.extend<Listeners, { app: Started<typeof startApp> }>({
  server: listener(startSdkServer),
  agent: listener(startSdkAgent),
  site: listener(startAgentSite),
  receiver: listener(startReceiver),
  app: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const app = await startApp();
      await use(app);
      await app.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ app }, use) => use(app.url),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
