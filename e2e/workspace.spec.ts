import type { Page } from "@playwright/test";
import { listen } from "@/testing/loopback";
import { expect, test } from "./fixtures";
import { button, expectAccessible, field, region, submit, verdict, withAndWithoutJavaScript } from "./page";

const TOKEN = "tok-91c4e7a2b6d0";

const keyOn = (page: Page) => page.getByRole("figure", { name: "Workspace key" });
const myServers = (page: Page) => page.getByRole("link", { name: "My servers", exact: true }).click();
const unfold = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();

async function checkWithHeader(page: Page, endpoint: string) {
  await page.goto("/tools/mcp-check");
  await field(page, "MCP endpoint").fill(endpoint);
  await unfold(page, "Auth header and privacy");
  await page.getByLabel("Header value").fill(TOKEN);
  await submit(page, "Check");
}

withAndWithoutJavaScript((javaScriptEnabled) => {
  test("a server behind a login is watched, managed, opened elsewhere, shared and deleted", async ({
    page,
    browser,
    baseURL,
    server,
    receiver,
  }) => {
    server.authorization = `Bearer ${TOKEN}`;
    await checkWithHeader(page, server.url);
    expect(await page.context().cookies()).toEqual([]);
    if (!javaScriptEnabled) await page.getByLabel("Credential to keep").fill(TOKEN);
    await button(page, "Start watching").click();
    await expect(page.getByText("The watch is running")).toBeVisible();
    expect(await page.content()).not.toContain(TOKEN);
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);

    if (!javaScriptEnabled) await myServers(page);
    const key = await keyOn(page).locator("code").innerText();
    await myServers(page);
    await expect(region(page, "Servers")).toContainText("Watching");
    expect(await page.content()).not.toContain(key);

    server.authorization = "Bearer the-next-token";
    await page.getByRole("link", { name: "Manage" }).click();
    await button(page, "Check now").click();
    await expect(page.getByText("no longer accepts")).toBeVisible();
    await myServers(page);
    if (javaScriptEnabled) await expectAccessible(page);
    await page.getByRole("link", { name: "Sign in again" }).click();
    server.tools = server.tools.slice(1);
    await page.getByLabel("Credential to keep").fill("the-next-token");
    await button(page, "Keep this credential").click();
    await expect(region(page, "Deliveries")).toContainText("target.changed");

    await unfold(page, "Edit this watch");
    await page.getByLabel("New webhook URL").fill(receiver.url);
    await button(page, "Save").click();
    await expect(page.getByText("whsec_")).toBeVisible();
    await button(page, "Pause").click();
    await expect(button(page, "Resume")).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);

    const other = await (await browser.newContext({ baseURL, javaScriptEnabled })).newPage();
    await other.goto("/servers");
    await other.getByLabel("Workspace key").fill("apk_mistyped");
    await button(other, "Open the workspace").click();
    await expect(other.getByText("No workspace has that key")).toBeVisible();
    await other.getByLabel("Workspace key").fill(` AGENTPRINT_KEY="${key}" `);
    await button(other, "Open the workspace").click();
    await expect(region(other, "Servers")).toContainText("Paused");
    await other.context().clearCookies();

    await myServers(page);
    await page.getByRole("link", { name: server.url }).click();
    await expect(page.getByText("You already watch this")).toBeVisible();
    await button(page, "Share it").click();
    await expect(page.getByRole("img", { name: "The badge" })).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);
    const shared = await page.getByRole("figure", { name: "Public page" }).locator("code").innerText();
    await other.goto(shared);
    await expect(verdict(other)).toContainText(server.url);
    await button(page, "Stop sharing").click();
    await expect(button(page, "Share it")).toBeVisible();
    expect((await other.goto(shared))?.status()).toBe(404);
    await other.context().close();

    await myServers(page);
    await unfold(page, "Delete this workspace");
    await button(page, "Yes, delete everything").click();
    await expect(page.getByText("The workspace is deleted")).toBeVisible();
    expect(await page.context().cookies()).toEqual([]);
  });

  test("reloading while a first watch is being made leaves it in My servers, with the key", async ({
    page,
    server,
    receiver,
  }) => {
    await page.request.get("/api/v1/mcp/inspect", { params: { endpoint: server.url } });
    const address = `/tools/mcp-check?endpoint=${encodeURIComponent(server.url)}`;
    await page.goto(address);
    await page.getByLabel("Webhook URL").fill(receiver.url);
    [server.delayMs, server.requests.length] = [1000, 0];
    await button(page, "Start watching").click({ noWaitAfter: true });
    await expect.poll(() => server.requests.length).toBeGreaterThan(0);
    await page.goto(address);
    await expect(async () => {
      await page.reload();
      await expect(page.getByText("You already watch this")).toBeVisible({ timeout: 500 });
    }).toPass();
    await myServers(page);
    await expect(keyOn(page)).toBeVisible();
    await expect(region(page, "Servers")).toContainText(server.url);
  });
});

test("the history of an address with a key is kept without retyping it, and without the key", async ({
  page,
  server,
}) => {
  await page.goto("/tools/mcp-check");
  await field(page, "MCP endpoint").fill(`${server.url}?api_key=${TOKEN}`);
  await submit(page, "Check");
  await button(page, "Keep the history only").click();
  await expect(keyOn(page)).toBeVisible();
  await expect(verdict(page)).toContainText("api_key=[hidden]");
  expect(await page.content()).not.toContain(TOKEN);
  await unfold(page, "Delete this server");
  await button(page, "Yes, delete it").click();
  await expect(page.getByText("The server is deleted")).toBeVisible();
});

test("a private result that has changed since it was shown does not become a watch's baseline", async ({
  page,
  server,
}) => {
  await checkWithHeader(page, server.url);
  server.tools = server.tools.slice(1);
  await button(page, "Start watching").click();
  await expect(page.getByText("no longer gives the result on this page")).toBeVisible();
  await submit(page, "Check");
  await button(page, "Start watching").click();
  await expect(page.getByText("The watch is running")).toBeVisible();
});

test("a page on another port of this host cannot use the cookie or replace it", async ({ page, baseURL }) => {
  await page.goto("/servers");
  await button(page, "Make a workspace").click();
  await expect(keyOn(page)).toBeVisible();
  const before = await page.context().cookies();
  const site = await listen(({ url }, response) => {
    response.setHeader("content-type", "text/html");
    response.end(
      `<form method="post" enctype="text/plain" action="${baseURL}${url}"><button>Send</button></form>`,
    );
  });
  for (const [path, code] of [
    ["/api/v1/workspace/key", "UNAUTHORIZED"],
    ["/servers/start", "CROSS_SITE_REFUSED"],
  ]) {
    await page.goto(site.origin + path);
    const [response] = await Promise.all([
      page.waitForResponse(baseURL + path),
      button(page, "Send").click(),
    ]);
    expect((await response.json()).code).toBe(code);
  }
  await site.close();
  expect(await page.context().cookies()).toEqual(before);
  expect((await page.request.get("/api/v1/workspace")).status()).toBe(200);
});
