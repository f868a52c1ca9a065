import { expect, test } from "./fixtures";

test("the API reference loads nothing from elsewhere, and a type leads to its shape", async ({
  page,
  app,
}) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto("/reference");
  await page.getByText("/api/v1/agents/authorize").click();
  await expect(page.locator("#postAgentsAuthorize")).toContainText("enforcedByCaller");
  await page.getByRole("link", { name: "DelegationChain" }).click();
  await expect(page.getByText("effectiveCapabilities").first()).toBeVisible();
  expect([...origins]).toEqual([app.url]);
});

test("the running service inspects its own MCP endpoint with no finding", async ({ request, app }) => {
  const answer = await request.get("/api/v1/mcp/inspect", { params: { endpoint: `${app.url}/mcp` } });
  expect(await answer.json()).toMatchObject({ status: "INSPECTED", inventoryComplete: true, findings: [] });
});
