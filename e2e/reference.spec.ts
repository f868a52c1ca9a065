import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures";

test("the API reference loads nothing from elsewhere, fits 360 px and passes axe", async ({ page, app }) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("/reference");
  await page.getByText("/api/v1/agents/authorize").click();
  await expect(page.locator("#postAgentsAuthorize")).toContainText("enforcedByCaller");
  expect([...origins]).toEqual([app.url]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the running service inspects its own MCP endpoint with no finding", async ({ request, app }) => {
  const answer = await request.get("/api/v1/mcp/inspect", { params: { endpoint: `${app.url}/mcp` } });
  expect(await answer.json()).toMatchObject({ status: "INSPECTED", inventoryComplete: true, findings: [] });
});
