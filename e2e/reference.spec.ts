import { execSync } from "node:child_process";
import { expect, test } from "./fixtures";

test("the API reference loads nothing from elsewhere, and a type leads to its shape", async ({
  page,
  app,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("/reference");
  await page.locator("summary", { hasText: "/api/v1/agents/authorize" }).click();
  await expect(page.locator("#postAgentsAuthorize")).toContainText("enforcedByCaller");
  await page.locator("#postAgentsAuthorize").getByText("Its members").click();
  await page.getByRole("link", { name: "DelegationChain" }).click();
  await expect(page.locator("#DelegationChain").getByText("effectiveCapabilities")).toBeVisible();
  expect([...origins]).toEqual([app.url]);
});

test("a link opens its entry, whose link and sample can be copied and work", async ({
  page,
  context,
  app,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copy = async (name) => {
    await page.getByRole("button", { name }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto("/reference#getAgentsVerifyTool");
  await expect(page.locator("summary", { hasText: "/api/v1/agents/verify-tool" })).toBeInViewport();
  await expect(page.locator("#getAgentsVerifyTool")).toContainText("1 to 2,048 characters");
  await page.waitForLoadState("networkidle");
  expect(await copy("Copy the link to getAgentsVerifyTool")).toBe(`${app.url}/reference#getAgentsVerifyTool`);
  const question = await copy("Copy the sample of getAgentsVerifyTool");

  await page.getByRole("link", { name: "POST /api/v1/agents/verify-delegation" }).click();
  const run = (command) =>
    JSON.parse(String(execSync(command, { env: { PATH: process.env.PATH }, stdio: "pipe" })));
  expect(run(await copy("Copy the sample of postAgentsVerifyDelegation")).registered).toBe(true);
  expect(run(question).decision).toBe("ALLOW");
});

test("with every entry open, the reference fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/reference#watchEvent");
  await expect(page.locator("#watchEvent").getByText("arrives before you have the secret")).toBeVisible();
  const width = await page.evaluate(() => {
    for (const entry of document.querySelectorAll("details")) entry.open = true;
    return document.documentElement.scrollWidth;
  });
  expect(width).toBe(360);
});

test("the running service inspects its own MCP endpoint with no finding", async ({ request, app }) => {
  const answer = await request.get("/api/v1/mcp/inspect", { params: { endpoint: `${app.url}/mcp` } });
  expect(await answer.json()).toMatchObject({ status: "INSPECTED", inventoryComplete: true, findings: [] });
});
