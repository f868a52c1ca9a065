import type { Page } from "@playwright/test";
import { startApp } from "@/testing/app";
import { createPostgresDatabase, hasPostgres } from "@/testing/databases";
import {
  answerAtIssuer,
  type ProtectedServer,
  REGISTERED_CLIENT,
  startProtectedServer,
} from "@/testing/login/issuer";
import { test as base, expect } from "./fixtures";
import { alert, button, expectAccessible, field, region, submit, withAndWithoutJavaScript } from "./page";

const test = base.extend<{ locked: ProtectedServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  locked: async ({}, use) => {
    const locked = await startProtectedServer();
    await use(locked);
    await locked.close();
  },
});

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function check(page: Page, endpoint: string, origin = "") {
  await page.goto(`${origin}/agents?tab=mcp`);
  await field(page, "MCP endpoint").fill(endpoint);
  await submit(page, "Check");
}

/** Presses the button, and resolves to the authorization URL once the browser is at the issuer. */
async function leaveForIssuer(page: Page, name = "Sign in to inspect") {
  const request = page.waitForRequest(/\/auth\?/);
  await button(page, name).click();
  await expect(link(page, "Allow")).toBeVisible();
  return (await request).url();
}

withAndWithoutJavaScript((javaScriptEnabled) => {
  test("a visitor signs in for one check, then to watch, and again when the login dies", async ({
    page,
    locked,
  }) => {
    test.slow();
    await check(page, locked.url);
    await expect(region(page, "Sign in")).toContainText(locked.issuer);
    await expect(field(page, "Scopes to ask for")).toHaveValue("notes:read");
    expect(locked.issuerRequests).not.toContain("/reg");
    if (javaScriptEnabled) await expectAccessible(page);
    await leaveForIssuer(page);
    await link(page, "Deny").click();
    await expect(alert(page)).toContainText("access was denied");

    await link(page, "Go back and try again").click();
    await leaveForIssuer(page);
    await link(page, "Allow").click();
    await expect(region(page, "Tools")).toContainText("search_notes");
    expect(await page.content()).not.toContain(locked.issued[0]);
    if (javaScriptEnabled) await expectAccessible(page);

    await link(page, "sign in again and keep the login").click();
    locked.issuerIsDown = true;
    await page.getByLabel("Keep the login").check();
    await submit(page, "Sign in to inspect");
    await expect(alert(page)).toContainText("HTTP 503");
    locked.issuerIsDown = false;
    await page.getByLabel("Keep the login").check();
    await leaveForIssuer(page);
    await link(page, "Allow").click();
    await expect(page.getByRole("figure", { name: "Workspace key" })).toBeVisible();
    await expect(page.getByText("An OAuth login, kept encrypted")).toBeVisible();

    await locked.withdrawAccess();
    await button(page, "Check now").click();
    await expect(page.getByText("no longer accepts")).toBeVisible();
    await link(page, "My servers").click();
    await expect(region(page, "Servers")).toContainText("An OAuth login, no longer accepted");
    await link(page, "Sign in again").click();
    if (javaScriptEnabled) await expectAccessible(page);
    locked.server.tools.pop();
    await leaveForIssuer(page, "Sign in again");
    await link(page, "Allow").click();
    await expect(region(page, "Deliveries")).toContainText("target.changed");
  });
});

test("the issuer's answer counts only in the browser that began, under any name of a local service", async ({
  page,
  browser,
  app,
  locked,
}) => {
  await check(page, locked.url, app.url.replace("127.0.0.1", "localhost"));
  await page.locator("summary", { hasText: "Use a client that you registered" }).click();
  await field(page, "Client id").fill(REGISTERED_CLIENT);
  const back = await answerAtIssuer(await leaveForIssuer(page));

  const stranger = await browser.newPage();
  await stranger.goto(back.href);
  await expect(alert(stranger)).toContainText("not waiting for that sign-in");
  await stranger.close();
  expect([locked.grants, locked.issuerRequests.includes("/reg")]).toEqual([[], false]);

  await page.goto(back.href);
  await expect(region(page, "Tools")).toContainText("search_notes");
  for (const secret of [...locked.issued, back.searchParams.get("code")])
    expect(app.output()).not.toContain(secret);
});

test("one replica finishes what another began, and together they refresh once", async ({ page, locked }) => {
  test.skip(!hasPostgres);
  const database = await createPostgresDatabase();
  const env = { DATABASE_URL: database.url, AGENTPRINT_SECRET_KEY: "5e".repeat(32) };
  const apps = await Promise.all([startApp(env), startApp(env)]);
  try {
    await check(page, locked.url, apps[0].url);
    await page.getByLabel("Keep the login").check();
    const back = await answerAtIssuer(await leaveForIssuer(page));
    await page.goto(apps[1].url + back.pathname + back.search);
    const key = await page.getByRole("figure", { name: "Workspace key" }).locator("code").innerText();
    const path = `/api/v1${new URL(page.url()).pathname}/check`;

    for (const round of [1, 2, 3]) {
      await locked.expireAccessTokens();
      const checks = [...apps, ...apps].map((app) => app.post(path, "", { authorization: `Bearer ${key}` }));
      expect((await Promise.all(checks)).map(({ body }) => body.state)).toEqual(Array(4).fill("WATCHING"));
      expect(locked.grants.filter((grant) => grant === "refresh_token")).toHaveLength(round);
    }
  } finally {
    await Promise.all(apps.map((app) => app.stop()));
    await database.drop();
  }
});
